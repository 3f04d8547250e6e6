import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../shared/testing/harness';
import { reuse } from './reuse';

test('the result always equals the new value', () => {
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, undefined),
      fc.array(tie('data'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('data'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(data, data, (previous, next) => {
      expect(reuse(previous, next)).toStrictEqual(next);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('equal parts keep their identity', () => {
  const previous = { rows: [{ word: 'crane' }, { word: 'sl' }] };
  expect(reuse(previous, structuredClone(previous))).toBe(previous);
  expect(reuse(previous, { rows: [{ word: 'crane' }, { word: 'sli' }] }).rows[0]).toBe(previous.rows[0]);
});
