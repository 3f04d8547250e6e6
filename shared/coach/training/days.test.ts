import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../basics/collections';
import { training as schema } from '../../records/format';
import { LATEST_SCORED, NO_TRAINING, unscoredAmong } from '../../records/training';
import { finished, setupOf } from '../../testing/coach';
import { lexicons } from '../../testing/harness';
import { wordsIn } from '../../words/words';
import { progressOf } from './progress';
import { lineFor, withScore, withServed, withTry } from './schedule';
import { scoreRound } from './scoring';
import { serve } from './serving';

const lexicon = lexicons('en');
const lost = {
  ...finished(setupOf('classic', ['wound'], 5), lexicon, [
    'crane',
    'round',
    'sound',
    'found',
    'hound',
    'mound',
  ]),
  words: wordsIn('en', 5),
  kind: 'practice',
};
const own = scoreRound(lost, lexicon);

function scoreAt(finished, details = {}) {
  return { ...own.score, id: `r${finished}`, finished, ...details };
}

/** Opens training on a day, and tries the first puzzles with these results. */
function visit(before, day, ...results) {
  const { served, stale } = [...serve(lineFor(before.puzzles, 'en-5', day), lexicon, day)].at(-1);
  const puzzles = served.map(({ puzzle }) => puzzle);
  const training = results.reduce(
    (kept, passes, index) => withTry(kept, puzzles[index].id, passes),
    withServed(before, puzzles, stale),
  );
  expect(v.parse(schema, training)).toEqual(training);
  return {
    training,
    ids: puzzles.map(({ id }) => id),
    lessons: served.map(({ posed }) => posed.lesson.code),
  };
}

test('a new player gets three lessons a day, the same all day, and all five in two days', () => {
  const first = visit(NO_TRAINING, 10, true);
  const again = visit(withScore(first.training, own.score, own.puzzle), 10);
  expect(again.ids).toEqual(first.ids);
  expect(again.training.puzzles.map(({ outcome }) => outcome)).toEqual(['passed', null, null, null]);
  const second = visit(first.training, 11);
  expect(new Set(first.lessons).size).toBe(3);
  expect(new Set([...first.lessons, ...second.lessons]).size).toBe(5);
  expect(second.training.puzzles.map(({ id }) => id)).toEqual(second.ids);
});

test('a player’s own puzzle comes first, and after each miss comes back later, until it is passed', () => {
  let training = withScore(NO_TRAINING, own.score, own.puzzle);
  const days = range(17).filter((day) => {
    if (!lineFor(training.puzzles, 'en-5', day + 1).some(({ id }) => id === lost.id)) return false;
    training = withTry(visit(training, day + 1, day > 10).training, lost.id, true);
    return true;
  });
  expect(days).toEqual([0, 2, 6, 13]);
}, 20_000);

test('missed puzzles leave room for a new one', () => {
  const missed = visit(NO_TRAINING, 10, false, false, false);
  expect(visit(missed.training, 12).ids.filter((id) => missed.ids.includes(id))).toHaveLength(2);
});

test('a puzzle that no longer holds is dropped, and other words keep theirs', () => {
  const puzzles = [
    { ...own.puzzle, tempting: 'zzzzz' },
    { ...own.puzzle, id: 'other', words: 'pt-5', outcome: 'passed' },
  ];
  const { training, ids } = visit({ scores: [], puzzles }, 10);
  expect(training.puzzles.map(({ id }) => id)).toEqual([...ids, 'other']);
  expect(ids).not.toContain(lost.id);
});

test('only the latest rounds are scored, each once, and what is kept stays small', () => {
  const rounds = range(50_000).map((at) => ({
    ...lost,
    id: `r${at}`,
    kind: at % 10 === 9 ? 'custom' : 'practice',
    words: wordsIn(at % 10 === 8 ? 'pt' : 'en', 5),
    result: { ...lost.result, finished: at },
  }));
  const next = (scored, most) => unscoredAmong(rounds, { words: 'en-5', scored, most }).map(({ id }) => id);
  expect(next(['r49996'], 2)).toEqual(['r49997', 'r49995']);
  expect(next([], 1000)).toHaveLength(LATEST_SCORED);
  expect(next(next([], 1000), 1000)).toEqual([]);

  const { scores, puzzles } = range(500).reduce(
    (kept, at) => withScore(kept, scoreAt(at), { ...own.puzzle, id: `r${at}`, finished: at }),
    NO_TRAINING,
  );
  expect([scores.length, scores[0].id, puzzles.length, puzzles[0].id]).toEqual([400, 'r100', 40, 'r460']);
});

test('progress runs from the oldest round, and a dropped habit fades', () => {
  const scores = range(120).map((at) =>
    at < 70
      ? scoreAt(at, { measures: { skill: 40, luck: 50 }, mistakes: ['family', 'family'] })
      : scoreAt(at, { measures: { skill: 90, luck: 30 }, mistakes: at % 10 ? [] : ['lie'] }),
  );
  const others = [scoreAt(500, { words: 'pt-5' }), scoreAt(501, { measures: null })];
  const { stretches, recent, commonest } = progressOf([...others, ...scores.toReversed()], 'en-5');
  expect([stretches.length, stretches[0].skill, stretches[19].skill]).toEqual([20, 40, 90]);
  expect(recent).toEqual({ skill: 90, luck: 30, rounds: 50, until: 119 });
  expect(commonest).toEqual({ lesson: 'lie', times: 5 });
  expect(progressOf(others, 'en-5')).toBeNull();
});

test('long words, which have few families, still make three puzzles a day', () => {
  for (const day of range(2)) expect([...serve([], lexicons('de', 7), day)].at(-1).served).toHaveLength(3);
}, 30_000);

test('a puzzle that is tried while the others are being made stays tried', () => {
  const [first, ...later] = [...serve([], lexicon, 7)].map(({ served }) =>
    served.map(({ puzzle }) => puzzle),
  );
  expect(first).toHaveLength(1);
  const tried = withTry(withServed(NO_TRAINING, first, []), first[0].id, true);
  const { puzzles } = later.reduce((training, served) => withServed(training, served, []), tried);
  expect(puzzles.map(({ outcome }) => outcome)).toEqual(['passed', null, null]);
});
