import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lexicons, plainMarks, play, SEEDED, roundOf, WITH_AIDS } from '../testing/harness';
import { Lexicon } from '../words/lexicon';
import { idsOf } from '../words/word-set';
import { Play } from './play';
import { PRESETS } from './presets';

/** Reverse's rules, word by word. */
function isLegal(word, guesses, answer, rules) {
  const tiles = guesses.flatMap((guess) =>
    plainMarks(guess, answer).map((mark, slot) => ({ letter: guess[slot], mark, slot })),
  );
  const locks = tiles.filter(({ mark }) => mark === 'correct');
  const ambers = tiles.filter(
    ({ mark, letter }) => mark === 'present' && !locks.some((lock) => lock.letter === letter),
  );
  const moves = ({ letter }) =>
    [...word].some(
      (typed, slot) =>
        typed === letter &&
        !locks.some((lock) => lock.slot === slot) &&
        !ambers.some((amber) => amber.letter === letter && amber.slot === slot),
    );
  return (
    !guesses.includes(word) &&
    locks.every(({ letter, slot }) => word[slot] === letter) &&
    tiles.every(({ letter }) => answer.includes(letter) || !word.includes(letter)) &&
    (ambers.length === 0 || (rules.includes('ambers-move') ? ambers.every(moves) : ambers.some(moves))) &&
    (!rules.includes('every-clue') ||
      guesses.every((guess) => plainMarks(guess, word).join() === plainMarks(guess, answer).join()))
  );
}

test.each([
  ['en', 5],
  ['pt', 5],
  ['de', 4],
  ['es', 6],
  ['fr', 7],
  ['it', 8],
] as const)(
  'the pool and the refusals match the plain rules, and the answer is always legal (%s, %i)',
  (language, length) => {
    const { keys, answerCount, alphabet } = lexicons(language, length);
    const sample = (words) => words.filter((_, index) => index % Math.ceil(words.length / 700) === 0);
    const lexicon = new Lexicon({
      ...{ id: language, alphabet, length },
      answers: sample(keys.slice(0, answerCount)),
      guesses: sample(keys.slice(answerCount)),
    });
    const rules = fc.subarray(['common-only', 'ambers-move', 'every-clue'] as const);
    fc.assert(
      fc.property(
        rules,
        fc.nat(lexicon.answerCount - 1),
        fc.array(fc.nat(), { minLength: 6, maxLength: 6 }),
        (chosen, id, picks) => {
          const answer = lexicon.keys[id];
          const dictionary = lexicon.keys.slice(
            0,
            chosen.includes('common-only') ? lexicon.answerCount : undefined,
          );
          const guesses = [];
          for (
            let round = Play.start(roundOf('reverse', answer, { rules: chosen, lexicon }), lexicon);
            !round.outcome;
            round = round.guess(guesses.at(-1))
          ) {
            const legal = dictionary.filter((word) => isLegal(word, guesses, answer, chosen));
            expect(
              idsOf(round.show().boards[0].pools.at(-1).words).map((word) => lexicon.keys[word]),
            ).toEqual(legal);
            expect(lexicon.keys.filter((word) => round.refuseWord(word) === null)).toEqual(legal);
            expect(legal).toContain(answer);
            guesses.push(legal[picks[guesses.length] % legal.length]);
          }
        },
      ),
      { ...SEEDED, numRuns: 60 },
    );
  },
);

test('a spare copy is hatched, not dead', () => {
  const table = play('reverse', 'retch').guess('refer');
  expect(table.marks(0)).toBe('CCASS');
  expect(table.type('retry').do({ type: 'submit' }).view.guesses).toBe(2);
  const bound = play('reverse', 'retch', { rules: ['ambers-move', 'every-clue'] }).guess('refer retry');
  expect(bound.refusal).toEqual({ code: 'at-most', letter: 'r', count: 1 });
});

test('locks show as ghosts, and dead letters are refused as they are typed', () => {
  const table = play('reverse', 'retch').guess('refer');
  expect(table.view.boards[0].rows[1].tiles.map((tile) => tile.ghost)).toEqual([
    'r',
    'e',
    undefined,
    undefined,
    undefined,
  ]);
  expect(table.type('ref').refusal).toEqual({ code: 'dead', letter: 'f', slot: 2 });
  expect(table.text(1)).toBe('re___');
});

test('a locked Ã takes a plain A', () => {
  const table = play('reverse', 'limao', { language: 'pt' }).guess('serao');
  expect([table.text(0), table.marks(0)]).toEqual(['serão', 'AAACC']);
  expect(table.type('balao').do({ type: 'submit' }).view.guesses).toBe(2);
});

test('each refusal has its own reason', () => {
  expect(play('reverse', 'crane').guess('racer racer').refusal).toEqual({ code: 'repeated' });
  expect(play('reverse', 'crane').guess('mimic stoop').refusal).toEqual({
    code: 'must-move',
    letter: 'c',
    slots: [0, 1, 2, 3],
  });
  expect(play('reverse', 'crane', { rules: [] }).guess('occur fizzy').refusal).toEqual({
    code: 'move-one',
    letters: ['c', 'r'],
  });
  expect(play('reverse', 'crane', { rules: ['common-only'] }).guess('soare').refusal).toEqual({
    code: 'uncommon',
  });
});

test('Common words only takes everyday words from six letters up, and only answers below', () => {
  const refusalOf = (answer, guess) =>
    play('reverse', answer, { rules: ['common-only'] }).guess(guess).refusal;
  expect([refusalOf('crane', 'walks'), refusalOf('planet', 'walked'), refusalOf('planet', 'syzygy')]).toEqual(
    [{ code: 'uncommon' }, null, { code: 'uncommon' }],
  );
});

test('the three endings', () => {
  expect(play('reverse', 'crane').guess('fuzzy crane').view.result).toMatchObject({
    outcome: 'found',
    won: false,
  });
  expect(play('reverse', 'crane').guess('fuzzy mimic cocos check clave').view.result).toMatchObject({
    outcome: 'survived',
    won: true,
  });
  const cornered = play('reverse', 'retch', { rules: ['common-only', 'ambers-move'] }).guess(
    'refer retry retro',
  );
  expect([cornered.view.result.outcome, cornered.text(3), cornered.view.guesses]).toEqual([
    'cornered',
    'retch',
    3,
  ]);
});

const family = new Lexicon({
  ...{ id: 'itch', alphabet: lexicons('en').alphabet, length: 5 },
  answers: ['witch', 'ditch', 'pitch', 'hitch', 'mummy'],
  guesses: ['mitch'],
});

test('a rare custom answer is legal under Common words only, and is counted but not listed', () => {
  const table = play('reverse', 'mitch', { rules: ['common-only'], lexicon: family }).guess(
    'witch ditch pitch',
  );
  expect([table.view.counts[0].count, table.view.result]).toEqual([2, null]);
  expect(table.view.pool.sections('')[0].ids.map((id) => family.keys[id])).toEqual(['hitch']);
  expect([table.guess('hitch').view.counts[0].count, table.view.result.outcome]).toEqual([1, 'cornered']);
});

test('a win says how narrow the pool got', () => {
  const table = play('reverse', 'crane', {}, WITH_AIDS);
  const counts = 'fuzzy mimic cocos check clave'
    .split(' ')
    .map((word) => table.guess(word).view.counts[0].count);
  expect(table.view.figures.narrowest).toBe(Math.min(...counts));
});

describe('take-backs', () => {
  const start = () => play('reverse', 'hitch', { rules: ['common-only', 'take-backs'], lexicon: family });
  const takeBack = { type: 'take-back' } as const;

  test('undo a guess and its obligations, three times in a round, and survive a restart', () => {
    const table = start().guess('mummy witch').do(takeBack, takeBack, takeBack).restart();
    expect([table.view.guesses, table.view.counts[0].count, table.key('w')]).toEqual([0, 5, [null]]);
    expect(table.guess('witch').do(takeBack).guess('ditch').do(takeBack).view).toMatchObject({
      guesses: 1,
      canTakeBack: false,
      figures: { takeBacksLeft: 0, takeBacksUsed: 3 },
    });
  });

  test('hold off being cornered, until the player gives in or has none left', () => {
    const table = start().guess('witch ditch pitch');
    expect([table.view.result, table.said]).toEqual([null, expect.stringContaining('Take that back')]);
    expect(start().guess('witch ditch pitch').do({ type: 'give-up' }).view.result.outcome).toBe('cornered');
    for (let used = 0; used < 3; used++) table.do(takeBack).guess('pitch');
    expect(table.view.result).toMatchObject({ outcome: 'cornered', guesses: 3 });
  });

  test('cannot undo the answer, and are off by default', () => {
    expect(start().guess('hitch').do(takeBack).view.result.outcome).toBe('found');
    expect(play('reverse', 'crane').guess('fuzzy').do(takeBack).view.guesses).toBe(1);
  });
});

test('a run of words to avoid moves on with each one survived, and ends with the first lost', () => {
  const table = play({ ...PRESETS.reverse, clock: 'run' }, 'crane slice').guess(
    'fuzzy mimic cocos check clave',
  );
  expect([table.view.figures.words, table.view.counts[0].count, table.key('z')]).toEqual([
    1,
    lexicons('en').size,
    [null],
  ]);
  expect(table.guess('slice').view.result).toMatchObject({ outcome: 'found', won: true, words: 1 });
});
