import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexicons, plainMarks, play, SEEDED, setupOf } from '../testing/harness';
import { Lexicon } from '../words/lexicon';
import { idsOf } from '../words/word-set';
import { ReversePlay } from './reverse';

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

test.each(['en', 'pt'] as const)(
  'the pool and the refusals match the plain rules, and the answer is always legal (%s)',
  (language) => {
    const { keys, answerCount } = lexicons(language);
    const sample = (words) => words.filter((_, index) => index % 7 === 0);
    const lexicon = new Lexicon({
      answers: sample(keys.slice(0, answerCount)),
      guesses: sample(keys.slice(answerCount)),
    });
    const rules = fc.subarray(['common-only', 'ambers-move', 'every-clue'] as const);
    fc.assert(
      fc.property(
        rules,
        fc.nat(lexicon.answerCount - 1),
        fc.array(fc.nat(), { minLength: 5, maxLength: 5 }),
        (chosen, id, picks) => {
          const answer = lexicon.keys[id];
          const dictionary = lexicon.keys.slice(
            0,
            chosen.includes('common-only') ? lexicon.answerCount : undefined,
          );
          const guesses = [];
          for (
            let round = ReversePlay.start(setupOf('reverse', answer, { rules: chosen }), lexicon, 5);
            !round.outcome;
            round = round.guess(guesses.at(-1))
          ) {
            const legal = dictionary.filter((word) => isLegal(word, guesses, answer, chosen));
            expect(idsOf(round.legal).map((word) => lexicon.keys[word])).toEqual(legal);
            expect(lexicon.keys.filter((word) => round.refuse(word) === null)).toEqual(legal);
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

test('locks and dead letters are refused as they are typed', () => {
  const table = play('reverse', 'retch').guess('refer');
  expect(table.view.boards[0].rows[1].tiles.map((tile) => tile.ghost)).toEqual([
    'r',
    'e',
    undefined,
    undefined,
    undefined,
  ]);
  expect(table.type('a').refusal).toEqual({ code: 'locked', letter: 'r', slot: 0 });
  expect(table.type('ref').refusal).toEqual({ code: 'dead', letter: 'f', slot: 2 });
  expect(table.text(1)).toBe('re___');
});

test('a locked Ã takes a plain A', () => {
  const table = play('reverse', 'limao', { language: 'pt' }).guess('serao');
  expect([table.text(0), table.marks(0)]).toEqual(['serão', 'AAACC']);
  expect(table.type('balao').do({ type: 'submit' }).view.guesses).toBe(2);
});

test('each refusal has its own reason', () => {
  expect(play('reverse', 'crane').guess('mimic mimic').refusal).toEqual({ code: 'repeated' });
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

test('the three endings', () => {
  expect(play('reverse', 'crane').guess('fuzzy crane').view.result).toMatchObject({
    outcome: 'found',
    won: false,
  });
  expect(play('reverse', 'crane').guess('fuzzy mimic cocos check clave').view.result).toMatchObject({
    outcome: 'survived',
    won: true,
    narrowest: 4,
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

test('a rare custom answer is legal under Common words only, and does not show in the pool', () => {
  const pools = (answer) => play('reverse', answer, { rules: ['common-only'] }).view.pools;
  expect(pools('soare')).toEqual(pools('crane'));
  expect(play('reverse', 'soare', { rules: ['common-only'] }).guess('soare').view.result.outcome).toBe(
    'found',
  );
});
