/** The names that travel in flags, links, menus and saved files. Codes rely on their order. */

export const LANGUAGES = ['pt', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const GAME_IDS = [
  'classic',
  'duo',
  'quad',
  'reverse',
  'liar',
  'liar-hard',
  'endless',
  'evasive',
] as const;
export type GameId = (typeof GAME_IDS)[number];

export const RULE_IDS = ['keep-found', 'every-clue', 'common-only', 'ambers-move'] as const;
export type RuleId = (typeof RULE_IDS)[number];

export const MODIFIER_IDS = ['flashlight', 'scramble', 'abjad'] as const;
export type ModifierId = (typeof MODIFIER_IDS)[number];

export const OUTCOMES = ['won', 'lost', 'survived', 'found', 'cornered', 'timeout'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** `archive` is a daily begun after its date; `challenge` is a custom round that brings its rules. */
export const ROUND_KINDS = ['daily', 'archive', 'practice', 'custom', 'challenge'] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

/** The three tallies of a game. Each kind of round is filed under one. */
export const MODES = ['daily', 'practice', 'custom'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_OF: Record<RoundKind, Mode> = {
  daily: 'daily',
  archive: 'daily',
  practice: 'practice',
  custom: 'custom',
  challenge: 'custom',
};

export const THEMES = ['system', 'light', 'dark'] as const;

export const LAYOUT_IDS = ['qwerty', 'azerty', 'qwertz', 'dvorak', 'colemak', 'alphabetical'] as const;
export type LayoutId = (typeof LAYOUT_IDS)[number];

export function isOneOf<T extends string>(options: readonly T[], value: string): value is T {
  return (options as readonly string[]).includes(value);
}
