import { describe, expect, test } from 'vitest';
import { range, sum } from '../../basics/collections';
import { random } from '../../basics/random';
import { sentence } from '../../i18n/format';
import { Play } from '../../rules/play';
import { lieChance } from '../../rules/lie-odds';
import { anySpec, dealt, finished, madeUp, randomMoves, reportOf, setupOf } from '../../testing/coach';
import { lexicons, plainMarks } from '../../testing/harness';
import { SENSELESS, STRINGS } from '../../testing/strings';
import { lessonOf } from './lessons';
import { coachFor, momentOf, pose, tryWord } from './puzzle';
import { scoreRound } from './scoring';
import { STOCK_LESSONS, stockPuzzle } from './stock';

const english = lexicons('en');

/** Checks a lesson against the rows on show, by plain marking and the game's own rules. */
function expectTrue(situation, { boards, left, lesson, choice }, lexicon) {
  const [guess, better] = [situation.tempting, choice].map((word) => lexicon.read(word).key);
  const listed = lexicon.keys.slice(0, lexicon.answerCount);
  const fitting = (board) =>
    listed.filter((word) =>
      boards[board].rows.every(
        ({ key, marks }) => plainMarks(key, word).join() === marks.join().replaceAll('spent', 'absent'),
      ),
    );
  const open = left.map(({ board }) => board);
  const groupsOf = (word, answers) => new Set(answers.map((answer) => plainMarks(word, answer).join()));
  const checks = {
    family() {
      const kin = fitting(0).filter((word) => new RegExp(lesson.pattern.replace('_', '.')).test(word));
      expect(kin.map((word) => word[lesson.pattern.indexOf('_')]).sort()).toEqual(lesson.letters);
      expect(kin).toContain(guess);
      expect(kin.length).toBeGreaterThan(Math.max(2, fitting(0).length / 2));
      expect(groupsOf(better, kin).size).toBeGreaterThan(groupsOf(guess, kin).size);
    },
    'known-letter'() {
      const isMissedIn = (letter, slot) =>
        open.every((board) =>
          boards[board].rows.some(
            ({ key, marks }) =>
              (key[slot] === letter && marks[slot] !== 'correct') ||
              (key.includes(letter) && marks.every((mark, at) => key[at] !== letter || mark === 'absent')),
          ),
        );
      expect([...new Set([...guess].filter(isMissedIn))]).toEqual(lesson.letters);
      expect([...better].filter(isMissedIn)).toEqual([]);
    },
    'board-order'() {
      expect(fitting(lesson.board)).toHaveLength(lesson.among);
      expect(fitting(lesson.board)).toContain(better);
      expect(fitting(lesson.board)).not.toContain(guess);
      for (const other of open.filter((board) => board !== lesson.board))
        expect(fitting(other).length).toBeGreaterThan(lesson.among);
    },
    'way-out'() {
      const roomAfter = (word) => {
        const rooms = fitting(0).map((answer) => {
          const start = Play.start({ ...situation, deal: { ...situation.deal, answers: [answer] } }, lexicon);
          const keys = [...boards[0].rows.map(({ key }) => key), word];
          return keys.reduce((play, key) => play.guess(key), start).state.trap.pools.at(-1).count;
        });
        return Math.round(sum(rooms) / rooms.length);
      };
      expect(roomAfter(guess)).toBe(lesson.words);
      expect(roomAfter(better)).toBeGreaterThan(lesson.words);
    },
    lie() {
      const { rows } = boards[lesson.board];
      const { key, marks } = rows[lesson.row];
      const isTrueIf = (word) => plainMarks(key, word)[lesson.slot] === marks[lesson.slot];
      const weightOf = (word) =>
        rows.reduce(
          (weight, row) =>
            weight *
            (row.key === word
              ? 0
              : lieChance(
                  plainMarks(row.key, word),
                  row.marks,
                  range(word.length),
                  situation.deal.terms.odds,
                )),
          1,
        );
      const ifTrue = sum(listed.filter(isTrueIf).map(weightOf)) / sum(listed.map(weightOf));
      expect(ifTrue).toBeLessThanOrEqual(0.15);
      expect([key[lesson.slot], isTrueIf(guess), isTrueIf(better)]).toEqual([lesson.letter, true, false]);
    },
  };
  checks[lesson.code]();
  for (const { training } of Object.values(STRINGS))
    for (const sentences of [training.hints, training.slips])
      expect(sentence(sentences, { ...lesson, word: guess })).not.toMatch(SENSELESS);
}

describe.each([
  ['en', 5, 8],
  ['pt', 5, 4],
  ['es', 4, 2],
  ['fr', 5, 2],
])('stock in %s, %i letters', (language, length, seeds) => {
  test.each(STOCK_LESSONS)(
    '%s has a move that passes, a tempting one that fails, and a true lesson',
    (lesson) => {
      const lexicon = lexicons(language, length);
      for (const seed of range(seeds)) {
        const { situation, posed } = stockPuzzle(lesson, lexicon, seed);
        const tried = (word) => tryWord(situation, lexicon, lexicon.read(word).key);
        expect(posed.lesson.code).toBe(lesson);
        expect(tried(posed.choice)).toMatchObject({ passes: true, skill: 99, cost: null });
        expect(tried(situation.tempting)).toMatchObject({ passes: false, cost: expect.any(Object) });
        expectTrue(situation, posed, lexicon);
        expect(pose(JSON.parse(JSON.stringify(situation)), lexicon)).toEqual(posed);
      }
    },
    30_000,
  );
});

function roundOf(game, answer, guesses, options = {}) {
  return finished(setupOf(game, [answer], 5, options), english, guesses.split(' '));
}

test('a round’s worst guess becomes a puzzle, and its score is its review’s', () => {
  const round = roundOf('classic', 'wound', 'crane round sound found hound mound', {
    modifiers: ['scramble'],
  });
  const { score, puzzle } = scoreRound(round, english);
  const { skill, luck } = reportOf(round, english).summary;
  expect(score).toMatchObject({ measures: { skill, luck }, mistakes: expect.arrayContaining(['family']) });
  expect(pose(puzzle, english).lesson).toMatchObject({ code: 'family', pattern: '_ound' });
  expect(puzzle.spec.modifiers).toEqual([]);
});

test('a round with no costly guess, or no guess at all, makes no puzzle', () => {
  expect(scoreRound(roundOf('classic', 'slate', 'slate'), english)).toMatchObject({
    score: { mistakes: [] },
    puzzle: null,
  });
  const givenUp = finished(setupOf('classic', ['slate'], 5), english, [{ type: 'give-up', at: 0 }]);
  expect(scoreRound(givenUp, english)).toMatchObject({ score: { measures: null }, puzzle: null });
});

test.each([
  ['round sound found hound mound', 'twice', 'wound', { code: 'finishing', among: 3 }],
  ['round', 'jiffy', 'bumph', { code: 'narrowing', among: 7, largest: 6 }],
  ['round', 'bumph', 'jiffy', null],
])('after %s, %s beside %s teaches %o', (rows, guess, choice, lesson) => {
  const round = roundOf('classic', 'wound', rows);
  const { tools, observer } = coachFor(round, english);
  const position = observer.look(momentOf({ ...round, at: 0 }, english));
  expect(lessonOf(tools, position, english.idOf(guess), english.idOf(choice))).toEqual(lesson);
});

test('a try is held to the round’s own rules', () => {
  const situation = { ...roundOf('classic', 'wound', 'round', { rules: ['keep-found'] }), at: 0 };
  const codes = ['wou', 'zzzzz', 'round', 'bumph'].map((key) => tryWord(situation, english, key).code);
  expect(codes).toEqual(['short', 'unknown', 'repeated', 'in-slot']);
});

test('a round of any spec can be scored, and its puzzle can be passed and failed', () => {
  const lexicon = madeUp(1, [60, 40, 20], 5, 'abcdefghilmo');
  const puzzles = range(150).flatMap((seed) => {
    const next = random(seed, 'training');
    const setup = dealt(anySpec(next), lexicon, seed);
    return scoreRound(finished(setup, lexicon, randomMoves(setup, lexicon, 6, next)), lexicon).puzzle ?? [];
  });
  expect(puzzles.length).toBeGreaterThan(20);
  for (const puzzle of puzzles) {
    expect(tryWord(puzzle, lexicon, pose(puzzle, lexicon).choice).passes).toBe(true);
    expect(tryWord(puzzle, lexicon, puzzle.tempting).passes).toBe(false);
  }
}, 60_000);
