/** Scores a past round by its review, and makes a puzzle of the guess that there is most to learn from. */
import { sortedBy } from '../../basics/collections';
import type { Puzzle, RoundScore, Situation } from '../../records/training';
import type { FinishedRound } from '../../round/stored';
import { specOf } from '../../rules/spec';
import type { Lexicon } from '../../words/lexicon';
import { wordsId } from '../../words/words';
import type { Report } from '../report';
import { review } from '../review';
import { lessonOf } from './lessons';
import { coachFor, COSTLY, momentOf, pose } from './puzzle';
import { unserved } from './schedule';

/** A puzzle has to be taken in at a glance. */
const MOST = { boards: 4, moves: 8, answers: 60 };

export interface Scored {
  score: RoundScore;
  puzzle: Puzzle | null;
}

/** It stops short of the coach's own round, which a score does not need. */
function verdictsOf(round: FinishedRound, lexicon: Lexicon): Report | undefined {
  for (const report of review(round, lexicon)) if (report.summary) return report;
}

/** Each of the player's guesses with what came before it, less the modifiers that only hinder seeing and typing. */
function situationsIn({ spec, deal, moves }: FinishedRound, count: number): Situation[] {
  const plain = specOf(spec, { ...spec, modifiers: spec.modifiers.filter((id) => id === 'abjad') });
  return moves
    .flatMap((move, index) => (move.type === 'guess' ? [{ ...move, index }] : []))
    .slice(0, count)
    .map(({ word, at, index }) => ({ spec: plain, deal, moves: moves.slice(0, index), at, tempting: word }));
}

export function scoreRound(round: FinishedRound, lexicon: Lexicon): Scored {
  const { steps = [], summary, isWidened } = verdictsOf(round, lexicon) ?? {};
  const coach = coachFor(round, lexicon);
  const idOf = (word: string): number => coach.tools.table.idOf(lexicon.read(word).key);
  const mistakes = situationsIn(round, isWidened ? 0 : steps.length).flatMap((situation, index) => {
    const { verdict, boards } = steps[index];
    if (!verdict || typeof verdict === 'string' || verdict.skill >= COSTLY) return [];
    const position = coach.observer.look(momentOf(situation, lexicon));
    const lesson = lessonOf(coach.tools, position, idOf(situation.tempting), idOf(verdict.choice));
    const { spec, moves } = situation;
    const isShort =
      spec.boards <= MOST.boards &&
      moves.length <= MOST.moves &&
      moves.every(({ type }) => type !== 'take-back') &&
      boards.some(({ before }) => before <= MOST.answers);
    return lesson ? [{ situation, lesson: lesson.code, skill: verdict.skill, isShort }] : [];
  });
  const worst = sortedBy(mistakes, ({ skill }) => skill).find(
    ({ situation, isShort }) => isShort && pose(situation, lexicon, coach),
  );
  const origin = { id: round.id, words: wordsId(round.words), finished: round.result.finished };
  return {
    score: {
      ...origin,
      measures: summary ? { skill: summary.skill, luck: summary.luck } : null,
      mistakes: mistakes.map(({ lesson }) => lesson),
    },
    puzzle: worst ? unserved(worst.situation, origin) : null,
  };
}
