import { describe, expect, test } from 'vitest';
import { lexicons } from '../../build/words/lexicons';
import { range } from '../basics/collections';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import { specOf } from '../rules/spec';
import { Coach } from './coach';
import { MOST_STEPS, review } from './review';
import { dealt, finished, lexiconOf, reportOf, setupOf } from '../testing/coach';

const FAMILY = 'bound found hound mound pound round sound wound';
const lexicon = lexiconOf(
  `${FAMILY} wharf crane slice spice soggy moist`,
  'plumb whiff vixen books fuzzy',
  'xylyl',
);

const reviewed = (game, answers: string, guesses: string, options = {}, words = lexicon) =>
  reportOf(
    finished(
      setupOf(game, answers.split(' ').filter(Boolean), words.length, options),
      words,
      guesses.split(' '),
    ),
    words,
  );

describe('the chance of winning comes first', () => {
  test('a guess that gambles away a certain win is the mistake', () => {
    const { steps, summary } = reviewed('classic', 'wound', 'round sound plumb crane found hound');
    expect(steps[4].verdict).toMatchObject({
      choice: expect.stringMatching(/whiff|wharf/),
      cost: { code: 'winning', played: expect.closeTo(2 / 3), best: 1 },
    });
    expect(steps[4].verdict.skill).toBeLessThan(50);
    expect(summary.costliest.step).toBe(4);
    expect(steps[5].verdict).toMatchObject({ skill: 99, reason: { code: 'last-row', among: 2 } });
  });

  test('a lucky guess that finds the word is marked down, but is not the one that cost most', () => {
    const en = lexicons('en');
    const { steps, summary } = reviewed('classic', 'mummy', 'fuzzy mummy', {}, en);
    expect(steps[1].verdict.cost).toMatchObject({ code: 'slower' });
    expect(summary.costliest.step).toBe(0);
    expect(reviewed('classic', 'mummy', 'mummy', {}, en).summary.costliest).toBeNull();
  });

  test('a known word is played first, for what it tells of the other board', () => {
    const { steps } = reviewed('duo', 'wound wharf', 'round sound plumb crane vixen found wharf');
    expect(steps[5].verdict).toMatchObject({
      choice: 'wharf',
      reason: { code: 'known', board: 1 },
      cost: { best: 1 },
    });
    expect(steps[6].verdict).toBe('already-lost');
  });

  test('of several known words, any is as good as another', () => {
    const en = lexicons('en');
    const setup = dealt(specOf(PRESETS['boards-32']), en, 1);
    const { steps } = reportOf(finished(setup, en, ['crane', ...setup.deal.answers.toReversed()]), en);
    const known = steps.filter(({ boards }) => boards.some(({ row, before }) => row.solves && before === 1));
    expect(known.length).toBeGreaterThan(20);
    expect(known.filter(({ verdict }) => verdict.skill < 99)).toEqual([]);
  });

  test('a word that cannot be the answer scores nothing on the last row, however many could', () => {
    const en = lexicons('en');
    const setup = setupOf('classic', [en.keys[0]], 5);
    setup.deal.terms.rows = 1;
    const [{ verdict }] = reportOf(finished(setup, en, [en.keys.at(-1)]), en).steps;
    expect(verdict).toMatchObject({ skill: 0, cost: { code: 'no-row-to-spare' } });
  });

  test('the clock takes rows away', () => {
    const setup = setupOf({ ...PRESETS.classic, clock: 'countdown' }, ['wound'], 5);
    const verdictAt = (at) =>
      reportOf(finished(setup, lexicon, ['round', 'plumb', { type: 'guess', word: 'whiff', at }]), lexicon)
        .steps[2].verdict;
    expect(verdictAt(20_000).skill).toBeGreaterThan(70);
    expect(verdictAt(88_000)).toMatchObject({ skill: 0, reason: { code: 'last-row' } });
  });
});

describe('the words', () => {
  test('an answer from off the list is judged among the words that it could have been', () => {
    const { steps, isWidened } = reviewed('classic', 'books', 'crane moist books');
    expect(isWidened).toBe(true);
    expect(steps[2].verdict).toMatchObject({ skill: 99, choice: 'books' });
  });

  test('a daily of release 1.0 is judged among the answers of that release', () => {
    const words = lexiconOf('crane slice', 'books looks cooks', '', { firstSchedule: ['books', 'looks'] });
    const setup = setupOf('classic', ['books'], 5);
    const { steps, isWidened } = reportOf(
      finished({ ...setup, deal: { ...setup.deal, release: 1 } }, words, ['looks']),
      words,
    );
    expect([steps[0].boards[0].before, isWidened]).toEqual([2, false]);
  });

  test('a guess that fits the marks is told when it is off the list', () => {
    const { steps } = reviewed('classic', 'soggy', 'crane moist books soggy');
    expect(steps.map(({ isOffList }) => isOffList)).toEqual([false, false, true, false]);
  });

  test('a rare word is advised only where it is clearly better', () => {
    const adviceWith = (everyday, rare) =>
      reviewed(
        'classic',
        'latch',
        'fuzzy',
        {},
        lexiconOf('batch catch hatch latch match', `fuzzy ${everyday}`, rare),
      ).steps[0].verdict.choice;
    expect(adviceWith('climb', 'clomb')).toBe('climb');
    expect(adviceWith('', 'clomb')).toBe('clomb');
  });

  test('an unlisted word is never advised', () => {
    const words = lexiconOf('batch catch hatch latch match', 'fuzzy', 'clomb', { unlisted: ['clomb'] });
    expect(reviewed('classic', 'latch', 'fuzzy', {}, words).steps[0].verdict.choice).not.toBe('clomb');
  });

  test('without a dictionary, any letters are weighed, and an answer in no list is not', () => {
    const words = lexiconOf('batch catch hatch latch match', '', '', { acceptsAnything: true });
    expect(
      reviewed('classic', 'latch', 'blmhq zzzzz latch', {}, words).steps.map(({ verdict }) => verdict.skill),
    ).toEqual([99, 0, 99]);
    const { steps, rematch } = reviewed('classic', 'other', 'batch other', {}, words);
    expect([steps[1].verdict, rematch]).toEqual(['unknown-answer', null]);
  });
});

describe('a review', () => {
  test.each(['classic', 'reverse', 'liar'] as const)(
    'of %s never peeks: the same marks get the same advice',
    (game) => {
      const advice = (answer) => reviewed(game, answer, 'fuzzy wharf').steps.map(({ verdict }) => verdict);
      expect(advice('slice')).toEqual(advice('spice'));
    },
  );

  test('calls a first-guess win lucky, and a guess that tells nothing neither', () => {
    expect(reviewed('classic', 'wharf', 'wharf').steps[0].verdict.luck).toBeGreaterThan(90);
    expect(reviewed('classic', 'wound', 'round xylyl').steps[1].verdict).toMatchObject({
      luck: 50,
      cost: { code: 'no-news' },
    });
  });

  test('finds where the trap closed', () => {
    const en = lexicons('en');
    const words = lexiconOf(`${FAMILY} slice spice`, en.keys.slice(0, 500).join(' '));
    const { steps, trapClosed } = reviewed('reverse', 'slice', 'spice', {}, words);
    expect([trapClosed, steps[0].verdict.cost.code]).toEqual([0, 'surviving']);
  });

  test('remembers the marks of a guess that was taken back', () => {
    const setup = setupOf('reverse', ['wound'], 5, { rules: ['take-backs'] });
    const { steps } = reportOf(
      finished(setup, lexicon, ['round', { type: 'take-back', at: 0 }, 'fuzzy']),
      lexicon,
    );
    expect(steps[1]).toMatchObject({ since: 'take-back', boards: [{ before: 7 }] });
  });

  test('counts a run in words, and shows its lies', () => {
    const setup = setupOf('endless', ['slice', 'wharf', 'moist'], 5);
    const { steps, rematch } = reportOf(
      { ...finished(setup, lexicon, 'crane round plumb vixen slice wharf'.split(' ')), elapsed: 90_000 },
      lexicon,
    );
    expect(steps.some(({ boards }) => boards[0].row.lies?.some(Boolean))).toBe(true);
    expect(steps[5].boards[0]).toMatchObject({ before: lexicon.answerCount, after: 0 });
    expect(rematch.words).toBeGreaterThan(2);
  });
});

describe('the work of a review is bounded', () => {
  /** Pairs of words marked, up to the first verdict and in all. A review takes about a second for 100 million. */
  function workOf(round, words) {
    const { table } = new Coach(words, round.spec, round.deal.terms).tools;
    const start = table.work;
    const reports = [];
    for (const report of review(round, words)) reports.push({ report, work: table.work - start });
    return { first: reports[0].work, all: reports.at(-1).work, report: reports.at(-1).report };
  }
  const poorGuesses = ({ keys, answerCount }, count) =>
    range(count).map((index) => keys[answerCount + index]);

  test.each([
    ['en', 5],
    ['pt', 8],
  ] as const)('for every preset after poor guesses, in %s at %i letters', (language, length) => {
    const words = lexicons(language, length);
    for (const game of PRESET_IDS) {
      const setup = dealt(specOf(PRESETS[game]), words, 1);
      const { first, all } = workOf(
        finished(setup, words, poorGuesses(words, game === 'reverse' ? 1 : 6)),
        words,
      );
      expect(first, game).toBeLessThan(60e6);
      expect(all, game).toBeLessThan(200e6);
    }
  });

  test.each(['endless', 'evasive'] as const)('for %s, however long the round', (game) => {
    const setup = dealt(specOf(PRESETS[game]), lexicon, 1);
    const short = finished(setup, lexicon, ['fuzzy']);
    const [some, many] = [300, 3000].map((count) =>
      workOf({ ...short, moves: range(count).map(() => short.moves[0]) }, lexicon),
    );
    expect(many.all).toBe(some.all);
    expect([many.report.steps.length, many.report.unreviewed]).toEqual([MOST_STEPS, 3000 - MOST_STEPS]);
  });
});
