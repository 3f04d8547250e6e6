/** How the presets are grouped on the home screen, and the few tiles that stand for any game. */
import { PRESET_IDS, PRESETS, type PresetId } from '../../../shared/rules/presets';
import { isLying, type Parts } from '../../../shared/rules/spec';
import { traitsOf } from '../../../shared/rules/traits';
import type { TileView } from '../../../shared/view/board';

type Family = 'find' | 'twisted' | 'clock' | 'boards';

function familyOf(parts: Parts): Family {
  const { mood } = traitsOf(parts);
  if (parts.clock !== 'none') return 'clock';
  return mood === 'calm' ? 'find' : mood === 'mosaic' ? 'boards' : 'twisted';
}

export const FAMILIES: [Family, PresetId[]][] = (['find', 'twisted', 'clock', 'boards'] as const).map(
  (family) => [
    family,
    PRESET_IDS.filter((id) => (id === 'twist' ? 'twisted' : familyOf(PRESETS[id])) === family),
  ],
);

export function emblemOf(parts: Parts): TileView[] {
  const { goal, boards, order, start, marks, clock } = parts;
  const lie = isLying(parts) ? 'absent' : undefined;
  if (goal === 'survive')
    return (['correct', 'present', 'spent'] as const).map((mark) => ({ letter: '', mark }));
  if (marks === 'evasive') return [...'???'].map((letter) => ({ letter }));
  return [
    {
      letter: start === 'head-start' ? '!' : '',
      mark: 'absent',
      lie: marks === 'lying-hard' ? 'correct' : undefined,
    },
    { letter: order === 'in-turn' ? '›' : '', mark: 'present', lie },
    { letter: clock === 'run' ? '∞' : boards > 1 ? String(boards) : '', mark: 'correct' },
  ];
}
