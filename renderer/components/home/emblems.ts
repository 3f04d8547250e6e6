import type { GameId } from '../../../shared/ids';
import type { TileView } from '../../../shared/view/board';

const absent: TileView = { letter: '', mark: 'absent' };
const present: TileView = { letter: '', mark: 'present' };
const correct: TileView = { letter: '', mark: 'correct' };
const lie: TileView = { ...correct, lie: 'absent' };

/** A few tiles that stand for each game on the home screen. */
export const EMBLEMS: Record<GameId, TileView[]> = {
  classic: [absent, present, correct],
  duo: [
    { ...correct, letter: '1' },
    { ...correct, letter: '2' },
  ],
  quad: [...'1234'].map((letter) => ({ ...correct, letter })),
  reverse: [correct, present, { letter: '', mark: 'spent' }],
  liar: [absent, present, lie],
  'liar-hard': [lie, lie, lie],
  endless: [present, lie, { ...correct, letter: '∞' }],
  evasive: [...'???'].map((letter) => ({ letter })),
};
