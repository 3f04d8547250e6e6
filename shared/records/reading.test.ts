import { expect, test } from 'vitest';
import { recordedFile } from '../../build/driver/old-profiles';
import { madeUpRounds, returningSession } from '../../build/driver/profiles';
import { reopened } from '../round/stored';
import { parseStamped, readSession } from './reading';

const [liar, duo] = ['liar', 'duo'].map((game) =>
  reopened(madeUpRounds(1, { game, language: 'en', kind: 'practice' })[0]),
);
const session = { ...returningSession(), current: liar, parked: [duo] };
const file = JSON.stringify({ format: 2, serial: 1, session });
const read = (text) => readSession(parseStamped(text));

test.each([
  ['"format":2', '"format":3'],
  ['"game":"duo"', '"game":"chess"'],
  ['"game":"classic"', '"game":"chess"'],
  ['"rules":{}', '"rules":{"chess":[]}'],
  ['"rules":[]', '"rules":["no-vowels"]'],
  ['"modifiers":[]', '"modifiers":["mirror"]'],
  ['{"language":"en"}', '{"language":"nl"}'],
  ['"boards":2', '"boards":64'],
  ['"length":5', '"length":9'],
  ['"type":"guess"', '"type":"swap"'],
  ['"assisted":false', '"assisted":false,"rival":"Ana"'],
])('%s changed to %s is a newer release’s', (from, to) => {
  expect(read(file.replace(from, to))).toEqual({ problem: 'newer' });
});

test.each([
  ['"format":2', '"format":"2"'],
  ['"game":"duo"', '"game":"d\\u0000o"'],
  ['"game":"duo"', '"game":4'],
  ['"boards":2', '"boards":-2'],
  ['"boards":2', '"boards":"two"'],
  ['"moves"', '"mobes"'],
  ['"parked":[', '"parked":'],
  ['"left":{}', `"left":${'['.repeat(5000)}${']'.repeat(5000)}`],
])('%s changed otherwise is damage (%#)', (from, to) => {
  expect(read(file.replace(from, to))).toMatchObject({ problem: 'damaged' });
});

test('a round that makes no sense is left out, and the rest of the session is kept', () => {
  const spoiled = JSON.stringify({ format: 2, session: { ...session, current: { ...liar, elapsed: 9e15 } } });
  expect(read(spoiled)).toEqual({ value: { ...session, current: null }, isPartial: true });
  expect(read(file)).toEqual({ value: session, isPartial: false });
  const old = read(recordedFile('saves/session.json').replace('"fuzzy"', '"crane"'));
  expect([old.isPartial, old.value.parked.length]).toEqual([true, 4]);
});
