/** A rival's board, at the pace that it was played. Until the player has finished too, it holds marks and nothing else. */
import { remembered } from '../basics/collections';
import type { Race, Rival, Verdict } from '../records/race';
import type { Round } from '../round/round';
import type { Scene, SceneRow } from '../rules/scene';
import type { Outcome } from '../rules/setup';
import { courseOf } from '../session/racing';
import { tilesOf, type TileView } from './board';

export interface GhostView {
  rival: Rival;
  /** Each with its latest rows, and the guess that solved it. */
  boards: { rows: TileView[][]; solvedAt: number | null }[];
  guesses: number;
  /** The words that the rival played, once the player has finished. */
  played: string[];
  /** Words of a run. */
  words?: number;
  /** Once the rival has finished. */
  ending: { outcome: Outcome; seconds: number; assisted: boolean } | null;
  /** For the player, once both have. */
  verdict: Verdict | null;
}

const MOST_ROWS = 12;

/** A row that solves shows as all correct, or Abjad would tell where the answer's vowels are. */
function marksOnly({ marks, solves }: SceneRow): TileView[] {
  return marks.map((mark) => ({ letter: '', mark: solves ? 'correct' : mark }));
}

const drawn = new WeakMap<Scene, GhostView['boards']>();

export function ghostOf(round: Round, race: Race): GhostView {
  const { steps, outcome, seconds } = courseOf(round, race);
  const isOver = round.result !== null;
  // A move in the first second is not shown before the player has begun.
  const step = isOver
    ? steps[steps.length - 1]
    : (steps.findLast(({ at }) => at < round.elapsed) ?? steps[0]);
  const scene = step.play.show(step.at, isOver ? outcome : null);
  const boards = remembered(drawn, scene, () =>
    scene.boards.map(({ rows, state }) => ({
      rows: rows.slice(-MOST_ROWS).map(isOver ? tilesOf : marksOnly),
      solvedAt: state === 'solved' ? rows.length : null,
    })),
  );
  const hasEnded = isOver || (step === steps[steps.length - 1] && round.elapsed > seconds * 1000);
  return {
    rival: race.rival,
    boards,
    guesses: Math.max(
      ...scene.boards.map(({ rows }) => rows.filter(({ byGame }) => byGame !== 'forced').length),
    ),
    played: isOver ? step.play.state.rows.map(({ spelling }) => spelling) : [],
    words: scene.figures.words,
    ending: hasEnded ? { outcome, seconds, assisted: race.assisted } : null,
    verdict: isOver ? race.verdict : null,
  };
}
