import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordedFile, recordedRounds } from '../../build/driver/old-profiles';
import { madeUpRounds } from '../../build/driver/profiles';
import { lexicons } from '../../build/words/lexicons';
import { restore, sceneOf } from '../round/round';
import { reopened } from '../round/stored';
import { PRESET_IDS } from '../rules/presets';
import { exportLines, readImport } from './export-file';
import { migrateRound } from './format-1/migrate';
import { statisticsOf } from './statistics';

function read(text) {
  const steps = readImport(text);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value.rounds ?? value;
  }
}

const write = (some) => [...exportLines(some)].join('');
const rounds = PRESET_IDS.flatMap((game) => madeUpRounds(1, { game, language: 'pt', kind: 'daily' }));
const file = write(rounds);
const oldFile = recordedFile('export.json');

test.each([
  ['as written', file],
  ['with CRLF and blank lines', `\n${file.replaceAll('\n', '\r\n\r\n')}`],
  ['reformatted', JSON.stringify(JSON.parse(file), null, '\t')],
  ['on one line, its rounds first', JSON.stringify({ rounds, extra: [{}], format: 2, app: 'letrap' })],
  ['in capitals', file.toUpperCase()],
  ['with its accents as separate marks', file.normalize('NFD')],
  ['as a history file', rounds.map((round) => JSON.stringify({ format: 2, ...round })).join('\r')],
])('an export reads back %s', (_, text) => {
  expect(read(text)).toEqual(rounds);
});

test('names and clues keep their capitals, and may hold any sign', () => {
  const [round] = rounds;
  const own = {
    ...round,
    game: 'own-a',
    name: 'My "Game" [{\\',
    words: { ...round.words, list: { id: 'b', name: 'Week 3\u2028' } },
    deal: { ...round.deal, clues: ['Capital of Peru ]', ''] },
  };
  expect(read(write([own]).replace('"name"', '"NAME"').replace('"daily"', '"Daily"'))).toEqual([own]);
});

test('the exports and history files of release 1.0 are read', () => {
  expect(read(oldFile)).toEqual(recordedRounds().map(migrateRound));
  expect(read(recordedFile('saves/history/en-classic-daily.jsonl'))).toHaveLength(27);
});

test.each([
  ['', { code: 'not-json' }],
  [file.slice(0, -40), { code: 'not-json' }],
  [file.replace('"moves":', '"moves"'), { code: 'not-json' }],
  [`${file}]]]][[[[`, { code: 'not-json' }],
  ['{"name":"letrap"}', { code: 'not-letrap' }],
  ['[]', { code: 'not-letrap' }],
  [recordedFile('saves/session.json'), { code: 'not-letrap' }],
  [file.replace('"format":2', '"format":3'), { code: 'newer-file' }],
  [file.replace('"game":"duo"', '"game":"chess"'), { code: 'newer-file' }],
  [oldFile.replace('"flashlight"', '"mirror"'), { code: 'newer-file' }],
  [file.replace('"game":"duo"', '"game":7'), { code: 'bad-round', round: 2, field: 'game' }],
  [file.replace('"rows":6', '"rows":1e9'), { code: 'bad-round', round: 1, field: 'deal.terms.rows' }],
  ['{"app":"letrap","format":2,"rounds":[0]}', { code: 'bad-round', round: 1, field: 'id' }],
])('a bad file is refused with its cause (%#)', (text, problem) => {
  expect(read(text)).toEqual(problem);
});

test.each([
  ['endless', 'elapsed', (round) => (round.elapsed = 9e15)],
  ['duo', 'deal.answers', (round) => (round.setup.answers = ['slice', 'slice'])],
])('a %s round of format 1 with a senseless %s is refused', (game, field, spoil) => {
  const round = recordedRounds().find(({ setup }) => setup.game === game);
  spoil(round);
  const text = JSON.stringify({ app: 'letrap', format: 1, rounds: [round] });
  expect(read(text)).toEqual({ code: 'bad-round', round: 1, field });
});

test.each([
  ['[', 'too-deep'],
  [']', 'not-json'],
  ['{"a":', 'too-deep'],
])('98 MB of %s is refused without being parsed', (unit, code) => {
  expect(read(unit.repeat(98e6 / unit.length))).toEqual({ code });
});

function pathsIn(value, path = []) {
  const keys = typeof value === 'object' ? Object.keys(value) : [];
  return keys.flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

const at = (value, path) => path.reduce((parent, key) => parent?.[key], value);

test.each([
  [2, rounds.filter(({ spec }) => spec.boards < 8).map((round) => ({ ...round, game: 'own-a' }))],
  [1, recordedRounds().filter((_, index) => index % 4 === 0)],
])('however a round of format %i is changed, it is refused or it opens', (format, samples) => {
  const sample = fc.constantFrom(...samples);
  const odd = fc.oneof(
    fc.nat(12),
    fc.nat(),
    fc.jsonValue(),
    fc.constantFrom(undefined, -1, 0.5, 9e15, 'zzzzz', []),
  );
  // What another round has in the same place is of the right shape, so it gets past the schema.
  const change = fc.tuple(fc.nat(), fc.boolean(), sample, fc.option(odd, { freq: 2 }));
  const counts = { opened: 0, refused: 0 };
  fc.assert(
    fc.property(sample, fc.array(change, { minLength: 1, maxLength: 3 }), (original, changes) => {
      const round = structuredClone(original);
      for (const [choice, isShallow, other, value] of changes) {
        const paths = pathsIn(other).filter((path) => !isShallow || path.length <= 2);
        const path = paths[choice % paths.length];
        const parent = at(round, path.slice(0, -1));
        if (parent instanceof Object && (!Array.isArray(parent) || /^\d/.test(path.at(-1))))
          parent[path.at(-1)] = structuredClone(value === null ? at(other, path) : value);
      }
      const found = read(JSON.stringify({ app: 'letrap', format, rounds: [round] }));
      if (!Array.isArray(found)) return void counts.refused++;
      if (JSON.stringify(round) !== JSON.stringify(original)) counts.opened++;
      const [{ spec, words }] = found;
      const scene = sceneOf(restore(reopened(found[0]), lexicons(words.script.language, words.length)));
      expect(scene.boards).toHaveLength(spec.boards);
      const query = { mode: 'daily', day: 9, begun: [], parts: spec, length: words.length };
      expect(statisticsOf(found, query).played).toBe(1);
      expect(read(write(found))).toEqual(found);
    }),
    { seed: 2026, numRuns: 4000 },
  );
  expect(Math.min(counts.opened, counts.refused)).toBeGreaterThan(400);
});
