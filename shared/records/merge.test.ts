import fc from 'fast-check';
import { expect, test } from 'vitest';
import { returningSession } from '../../build/driver/profiles';
import { range } from '../basics/collections';
import { mergeById, mergeRounds, mergeSessions } from './merge';

const NOW = 2027;
/** Rounds from text such as `a2020 b2099`: an id, and the year on the clock when it ended. */
const played = (text) =>
  text.split(' ').map((word) => ({ id: word[0], result: { finished: Number(word.slice(1)) } }));
const idsOf = (rounds) => rounds.map(({ id }) => id).join('');

test.each([
  ['by date', 'a2020 c2022', 'b2021 d2023', 'abcd'],
  ['with a clock once set forward', 'b2099 c2025 d2026', 'a2020', 'abcd'],
  ['with a clock once set back', 'a2024 b1970 d2026', 'c2025', 'abcd'],
  ['when the last of theirs is in the future', 'c2025 d2026', 'a2020 b2099', 'abcd'],
  ['after a round that both have', 'a2026', 'a2026 b1970 c1971', 'abc'],
  ['when each lacks one', 'a1 c1 d1', 'a1 b1 c1', 'abcd'],
])('two histories are merged %s', (_, ours, theirs, merged) => {
  expect(idsOf(mergeRounds(played(ours), played(theirs), NOW))).toBe(merged);
});

test('whatever the dates, each round is kept once, ours in our order and their new ones in theirs', () => {
  const side = fc
    .tuple(fc.shuffledSubarray([...'abcdefgh']), fc.array(fc.nat(3000), { minLength: 8, maxLength: 8 }))
    .map(([ids, dates]) => range(ids.length).map((at) => ({ id: ids[at], result: { finished: dates[at] } })));
  fc.assert(
    fc.property(side, side, (ours, theirs) => {
      const merged = mergeRounds(ours, [...theirs, ...theirs], NOW);
      const fresh = theirs.filter(({ id }) => !idsOf(ours).includes(id));
      expect(merged.filter((round) => ours.includes(round))).toEqual(ours);
      expect(merged.filter((round) => !ours.includes(round))).toEqual(fresh);
    }),
    { seed: 2026, numRuns: 1000 },
  );
});

test('what we removed stays removed, and what they added is added', () => {
  const [a, b, c, d] = [...'abcd'].map((id) => ({ id }));
  expect(mergeById([a, b], [a, c], [a, b, d])).toEqual([a, c, d]);
});

const round = (id, moves) => ({ id, moves: range(moves), elapsed: 0, spec: { clock: 'none' }, result: null });

test('a session that turns up late keeps its settings and rounds, with what was done meanwhile', () => {
  const theirs = {
    ...returningSession({ theme: 'dark', volume: 10 }),
    current: round('a', 2),
    parked: [round('b', 1)],
  };
  const ours = { ...returningSession({ volume: 40, learned: ['classic'] }), current: round('c', 1) };
  expect(mergeSessions(null, ours, theirs)).toEqual({
    ...returningSession({ theme: 'dark', volume: 40 }),
    current: ours.current,
    parked: [theirs.current, ...theirs.parked],
  });
  expect(mergeSessions(null, { ...ours, current: round('c', 0) }, theirs)).toMatchObject({
    current: theirs.current,
    parked: theirs.parked,
  });
});

test('a round that went on elsewhere goes on from there', () => {
  const [base, theirs] = [1, 3].map((moves) => ({ ...returningSession(), current: round('a', moves) }));
  expect(mergeSessions(base, base, theirs)).toEqual(theirs);
});

test('what we have not touched gives way to their later version', () => {
  const version = (rule, current, parked) => ({
    ...returningSession({ rules: { classic: [rule] }, ownGames: [{ id: 'own-a', name: rule }] }),
    current,
    parked,
    left: { 'en-5/classic': current.id },
  });
  const base = version('keep-found', round('a', 1), []);
  const theirs = version('every-clue', round('b', 1), [round('a', 2)]);
  expect(mergeSessions(base, base, theirs)).toEqual(theirs);
});
