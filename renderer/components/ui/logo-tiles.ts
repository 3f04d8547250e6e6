/** The name as tiles: an honest start, and then the trap. */

export const LOGO = [...'letrap'].map((letter, index) => ({
  letter,
  mark: index === 1 ? ('present' as const) : ('correct' as const),
  mood: index < 2 ? ('calm' as const) : ('trap' as const),
}));
