/** A closer look at one guess of a round, or at another word in its place. */
import type { FinishedRound } from '../round/stored';
import type { Refusal } from '../rules/scene';
import { veil, veiledLetters } from '../rules/modifiers';
import type { Lexicon } from '../words/lexicon';
import { markGuess, type Mark } from '../words/marking';
import { momentAfter } from './own-round';
import { likeliest } from './position';
import { LIKELY } from './reasons';
import type { Step } from './report';
import { reviewing, weighed } from './review';
import { stepOf } from './steps';

/** The possible answers that would get the same marks. */
interface Group {
  marks: readonly Mark[];
  words: string[];
  /** It also counts words that are never listed. */
  size: number;
  /** The real answer is among them. */
  isActual: boolean;
}

export interface Exploration {
  /** The word as the review would show it, had it been played there. */
  step: Step;
  /** For each board that was open: the possible answers before the word, and its groups from the largest down. */
  boards: { board: number; words: string[]; size: number; groups: Group[] }[];
}

/** `key` takes the place of guess number `index`, counting from 0. */
export function explore(
  round: FinishedRound,
  lexicon: Lexicon,
  index: number,
  key: string,
): Exploration | Refusal {
  const { coach, turns } = reviewing(round, lexicon);
  const { before, after: played } = turns[index];
  const isPlayed =
    played.play.lastMove?.type === 'guess' && lexicon.read(played.play.lastMove.word).key === key;
  const refusal = isPlayed
    ? null
    : key.length === lexicon.length
      ? before.play.refuseWord(key)
      : ({ code: 'short' } as const);
  if (refusal) return refusal;
  const after = isPlayed
    ? played
    : momentAfter(before, before.play.guess(key, before.at), { type: 'guess', word: key, at: before.at });
  const { step } = weighed(coach, before, stepOf(coach, { before, after }));

  const { table } = coach.tools;
  const veiled = veiledLetters(round.spec, lexicon.alphabet);
  const named = (ids: readonly number[]): { words: string[]; size: number } => ({
    words: lexicon.spellListed(ids),
    size: ids.length,
  });
  const boards = coach.observer.look(before).boards.map((open, at) => {
    const possible = likeliest(open, LIKELY);
    const { row } = step.boards[at];
    const actual = row.marks.map((mark) => (mark === 'spent' ? 'absent' : mark)).join();
    const groups = [...table.split(table.idOf(key), possible).values()].map((ids): Group => {
      const answer = table.keyOf(ids[0]);
      const { marks } = veil(veiled, markGuess(key, answer));
      return {
        marks,
        ...named(ids),
        isActual: marks.join() === actual && Boolean(row.solves) === (answer === key),
      };
    });
    return { board: open.index, ...named(possible), groups: groups.sort((a, b) => b.size - a.size) };
  });
  return { step, boards };
}
