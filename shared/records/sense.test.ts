import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { madeUpRounds, returningSession } from '../../build/driver/profiles';
import { lexicons } from '../../build/words/lexicons';
import { range } from '../basics/collections';
import { updateRound } from '../round/actions';
import { restore, toSaved } from '../round/round';
import { MOST_MOVES, unplayed } from '../round/stored';
import { MODIFIER_IDS, PARTS, problemWith, RULE_IDS, specOf } from '../rules/spec';
import { answersDealt, termsOf } from '../rules/terms';
import { LANGUAGE_IDS } from '../words/languages';
import { wordsIn } from '../words/words';
import { savedSession } from './format';
import { senselessField } from './sense';

const specs = fc
  .tuple(
    fc.record(
      Object.fromEntries(Object.entries(PARTS).map(([part, all]) => [part, fc.constantFrom(...all)])),
    ),
    fc.constantFrom(1, 1, 1, 2, 4, 32),
    fc.record({
      rules: fc.subarray([...RULE_IDS], { minLength: 2 }),
      modifiers: fc.subarray([...MODIFIER_IDS]),
    }),
  )
  .map(([parts, boards, options]) => specOf({ ...parts, boards }, options))
  .filter((spec) => problemWith(spec) === null);

const turns = fc.array(
  fc.tuple(fc.constantFrom('miss', 'miss', 'solve', 'solve', 'hint', 'take-back', 'wait'), fc.nat(299)),
  { minLength: 30, maxLength: 60 },
);

function take(round, [turn, number]) {
  const act = (before, action) => updateRound(before, action, { now: 1.8e12, today: 9 });
  if (turn === 'wait') return act(round, { type: 'tick', ms: number * 50 });
  if (turn !== 'miss' && turn !== 'solve') return act(round, { type: turn });
  const { answers } = round.play.state;
  const miss =
    round.lexicon.keys.slice(number, number + 50).find((word) => !round.play.refuseWord(word)) ?? '';
  const key = turn === 'miss' ? miss : answers[number % answers.length].key;
  const typed = [...key].map((letter) => ({ type: 'letter', letter, onScreen: true }));
  return [{ type: 'fill', word: '' }, ...typed, { type: 'submit' }].reduce(act, round);
}

test('whatever can be played can be stored, at every move', () => {
  const seen = new Set();
  const words = fc.tuple(fc.constantFrom(...LANGUAGE_IDS), fc.constantFrom(4, 5));
  fc.assert(
    fc.property(specs, words, turns, (spec, [language, length], played) => {
      const lexicon = lexicons(language, length);
      const spelled = (count, from) => range(count).map((id) => lexicon.spell(lexicon.keys[from + id]));
      const deal = { seed: 7, answers: spelled(answersDealt(spec), 0), terms: termsOf(spec, length, true) };
      if (spec.start === 'head-start') deal.opening = spelled(2, 100);
      const setup = { id: 'a', game: 'own-a', kind: 'practice', day: 0, spec, deal, streak: 0 };
      let round = restore(unplayed({ ...setup, words: wordsIn(language, length) }), lexicon);
      for (const turn of [...played, ['give-up']]) {
        if (round.result) break;
        round = take(round, turn);
        const session = { ...returningSession(), current: toSaved(round) };
        expect([v.is(savedSession, session), senselessField(session.current)]).toEqual([true, null]);
      }
      for (const move of round.moves) seen.add(move.next ? 'next' : move.hides ? 'hides' : move.type);
    }),
    { seed: 2026, numRuns: 400 },
  );
  expect([...seen].sort()).toEqual(['give-up', 'guess', 'hides', 'hint', 'next', 'take-back']);
});

const guess = (word, at = 0) => ({ type: 'guess', word, at });

test.each([
  ['endless', 'elapsed', (round) => (round.elapsed = 9e15)],
  ['liar', 'elapsed', (round) => (round.elapsed = 90_001)],
  ['duo', 'deal.answers', (round) => (round.deal.answers = ['slice', 'slice'])],
  ['duo', 'deal.answers', (round) => round.deal.answers.pop()],
  ['classic', 'deal.answers', (round) => (round.deal.answers = ['slices'])],
  ['classic', 'deal.opening', (round) => (round.deal.opening = ['слово'])],
  ['classic', 'moves.0', (round) => (round.moves[0].word = 'cr4ne')],
  ['classic', 'moves.1.at', (round) => (round.moves[1].at = 0)],
  ['classic', 'moves.0.at', (round) => (round.elapsed = 1)],
  ['classic', 'moves.6', (round) => (round.moves = range(7).map(() => guess('crane')))],
  ['classic', 'moves.0', (round) => round.moves.unshift({ type: 'give-up', at: 0 })],
  ['reverse', 'moves.1', (round) => round.moves.splice(1, 0, { type: 'take-back', at: 6000 })],
  ['liar', 'moves.0', (round) => round.moves.unshift({ type: 'hint', board: 1, slot: 0, at: 0 })],
  ['liar', 'moves.0', (round) => round.moves.unshift({ type: 'hint', board: 0, slot: 5, at: 0 })],
  ['evasive', 'moves', (round) => (round.moves = range(MOST_MOVES + 1).map(() => guess('crane')))],
  ['sprint', 'moves.7.next', (round) => (round.moves = round.deal.answers.map((word) => guess(word)))],
  ['reverse', 'spec', (round) => (round.spec.modifiers = ['abjad'])],
  ['classic', 'spec', (round) => (round.game = 'quad')],
  ['classic', 'day', (round) => (round.day = 0)],
  ['classic', 'deal.terms', (round) => (round.deal.terms.odds = [0, 1])],
  ['liar', 'deal.terms', (round) => delete round.deal.terms.seconds],
  [
    'evasive',
    'deal.release',
    (round) => Object.assign(round, { deal: { ...round.deal, release: 1 }, words: wordsIn('de', 5) }),
  ],
  ['classic', 'result.won', (round) => (round.result.won = !round.result.won)],
  ['classic', 'result.guesses', (round) => (round.result.guesses = 1e9)],
  ['quad', 'result.answers', (round) => (round.result.answers = [])],
])('%s with a bad %s makes no sense (%#)', (game, field, spoil) => {
  const [round] = madeUpRounds(1, { game, language: 'en', kind: 'daily' });
  expect(senselessField(round)).toBeNull();
  spoil(round);
  expect(senselessField(round)).toBe(field);
});

test('a run that would take long to replay makes no sense', () => {
  const [round] = madeUpRounds(1, { game: 'sprint', language: 'en', kind: 'practice' });
  const run = (words, spec, deal, more) =>
    senselessField({
      ...unplayed({ ...round, game: 'own-a', spec: { ...round.spec, ...spec } }),
      deal: { ...round.deal, answers: ['crane'], ...deal },
      moves: range(words).map(() => ({ ...guess('crane'), ...more })),
    });
  const evasive = [{ marks: 'evasive' }, {}, { hides: 'crane', next: 'crane' }];
  expect([run(1000, ...evasive), run(1001, ...evasive)]).toEqual([null, 'moves']);
  expect([run(1001, {}, { release: 1 }), run(1002, {}, { release: 1 })]).toEqual([null, 'moves.1001']);
});
