import fc from 'fast-check';
import { expect, test } from 'vitest';
import { madeUpRounds } from '../../build/driver/profiles';
import { GAME_IDS } from '../ids';
import { reopened, restore } from '../round/round';
import { DEFAULT_SETTINGS } from '../session/settings';
import { lexicons, SEEDED } from '../testing/harness';
import { roundViewOf } from '../view/view';
import { statisticsOf } from './statistics';
import { readExport, writeExport } from './transfer';

const rounds = GAME_IDS.filter((game) => game !== 'endless').flatMap((game) =>
  madeUpRounds(2, { game, language: 'pt', kind: 'daily' }),
);
const file = writeExport(rounds);

test.each([
  ['as written', file],
  ['with CRLF and blank lines', `\n${file.replaceAll('\n', '\r\n\r\n')}`],
  ['reformatted', JSON.stringify(JSON.parse(file), null, '\t')],
  ['in capitals', file.toUpperCase()],
])('an export reads back %s', (_, text) => {
  expect(readExport(text)).toEqual(rounds);
});

test.each([
  ['', { code: 'not-json' }],
  [file.slice(0, -40), { code: 'not-json' }],
  ['{"name":"letrap"}', { code: 'not-letrap' }],
  ['[]', { code: 'not-letrap' }],
  [file.replace('"format":1', '"format":2'), { code: 'newer-file' }],
  [file.replace('"game":"duo"', '"game":"chess"'), { code: 'bad-round', round: 3, field: 'setup.game' }],
])('a bad file is refused with its cause (%#)', (text, problem) => {
  expect(readExport(text)).toEqual(problem);
});

test('whatever a file is changed to, it is refused or its rounds open', () => {
  const paths = (value, path = []) => [
    path,
    ...(typeof value === 'object'
      ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
      : []),
  ];
  const values = fc.oneof(
    fc.jsonValue(),
    fc.nat(),
    fc.constantFrom(
      'zzzzz',
      'quad',
      'endless',
      'evasive',
      'cornered',
      [],
      { hint: 1, at: 0 },
      ['abjad'],
      ['every-clue'],
    ),
  );
  fc.assert(
    fc.property(fc.constantFrom(...paths(JSON.parse(file)).slice(1)), values, (path, value) => {
      const data = JSON.parse(file);
      path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value;
      const read = readExport(JSON.stringify(data));
      if (!Array.isArray(read)) expect(read.code).toBeTypeOf('string');
      for (const round of Array.isArray(read) ? read : []) {
        const { game, language } = round.setup;
        expect(
          roundViewOf(restore(reopened(round), lexicons(language)), DEFAULT_SETTINGS, false).result,
        ).not.toBeNull();
        expect(statisticsOf([round], game, 'daily', 9).played).toBe(1);
      }
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});
