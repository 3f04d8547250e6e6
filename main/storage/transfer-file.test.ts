import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordedFile, recordedProfile } from '../../build/driver/old-profiles';
import { madeUpRounds, temporaryFolder } from '../../build/driver/profiles';
import { openSaves } from '../../build/storage-model/saves';
import { range } from '../../shared/basics/collections';
import { exportTo, importFrom } from './transfer-file';

const profileOf = async (root) => (await openSaves(root)).profile;

test('an export imports into a new profile as the same history', async () => {
  const [here, there] = [await profileOf(recordedProfile()), await profileOf(temporaryFolder())];
  const path = join(temporaryFolder(), 'export.json');
  expect(await exportTo(path, here)).toEqual({ code: 'exported', rounds: 126 });
  expect(await importFrom(path, there)).toEqual({ code: 'imported', added: 126, known: 0 });
  expect(await there.history.all()).toEqual(await here.history.all());

  writeFileSync(path, `\uFEFF${recordedFile('export.json')}`);
  expect(await importFrom(path, there)).toEqual({ code: 'imported', added: 1, known: 126 });
  await Promise.all([here.sync(), there.sync()]);
});

test('a file that cannot be had as text is refused with the cause', async () => {
  const profile = await profileOf(temporaryFolder());
  const path = join(temporaryFolder(), 'file');
  expect(await importFrom(path, profile)).toEqual({ code: 'unreadable' });
  expect(await exportTo(join(path, 'inside'), profile)).toEqual({ code: 'unwritable' });
  writeFileSync(path, '\uFEFF{}', 'utf16le');
  expect(await importFrom(path, profile)).toEqual({ code: 'not-utf8' });
  truncateSync(path, 500e6 + 1);
  expect(await importFrom(path, profile)).toEqual({ code: 'too-large', limit: 500 });
});

test('an export of 260,000 rounds is read back', { timeout: 240_000 }, async () => {
  const [round] = madeUpRounds(1, { game: 'classic', language: 'en', kind: 'practice' });
  const history = {
    all: async () => range(260_000).map((index) => ({ ...round, id: `round-${index}` })),
    import: async (rounds) => rounds.length,
  };
  const profile = { history, balances: { value: null } };
  const path = join(temporaryFolder(), 'export.json');
  await exportTo(path, profile);
  expect(await importFrom(path, profile)).toEqual({ code: 'imported', added: 260_000, known: 0 });
});

test('an opening balance is kept, travels in an export and is imported once', async () => {
  const [root, path] = [temporaryFolder(), join(temporaryFolder(), 'export.json')];
  const balance = {
    game: 'duo',
    words: 'pt-5',
    day: 9,
    from: 9,
    played: 9,
    bars: [0, 2, 5],
    streak: 2,
    longest: 4,
  };
  const here = await profileOf(temporaryFolder());
  await here.changeBalances(() => [balance]);
  await exportTo(path, here);
  const there = await profileOf(root);
  expect(await importFrom(path, there)).toEqual({ code: 'imported', added: 0, known: 0, balances: 1 });
  expect(await importFrom(path, there)).toEqual({ code: 'imported', added: 0, known: 0 });
  expect((await profileOf(root)).balances.value).toEqual([balance]);

  writeFileSync(path, readFileSync(path, 'utf8').replace('"played":9', '"played":6'));
  expect(await importFrom(path, there)).toEqual({ code: 'bad-balance' });
});
