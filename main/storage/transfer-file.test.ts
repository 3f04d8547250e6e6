import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordedFile, recordedProfile } from '../../build/driver/old-profiles';
import { madeUpRounds, temporaryFolder } from '../../build/driver/profiles';
import { openSaves } from '../../build/storage-model/saves';
import { range } from '../../shared/basics/collections';
import { exportTo, importFrom } from './transfer-file';

const historyOf = async (root) => (await openSaves(root)).profile.history;

test('an export imports into a new profile as the same history', async () => {
  const [here, there] = [await historyOf(recordedProfile()), await historyOf(temporaryFolder())];
  const path = join(temporaryFolder(), 'export.json');
  expect(await exportTo(path, here)).toEqual({ code: 'exported', rounds: 126 });
  expect(await importFrom(path, there)).toEqual({ code: 'imported', added: 126, known: 0 });
  expect(await there.all()).toEqual(await here.all());

  writeFileSync(path, `\uFEFF${recordedFile('export.json')}`);
  expect(await importFrom(path, there)).toEqual({ code: 'imported', added: 1, known: 126 });
  await Promise.all([here.sync(), there.sync()]);
});

test('a file that cannot be had as text is refused with the cause', async () => {
  const history = await historyOf(temporaryFolder());
  const path = join(temporaryFolder(), 'file');
  expect(await importFrom(path, history)).toEqual({ code: 'unreadable' });
  expect(await exportTo(join(path, 'inside'), history)).toEqual({ code: 'unwritable' });
  writeFileSync(path, '\uFEFF{}', 'utf16le');
  expect(await importFrom(path, history)).toEqual({ code: 'not-utf8' });
  truncateSync(path, 500e6 + 1);
  expect(await importFrom(path, history)).toEqual({ code: 'too-large', limit: 500 });
});

test('an export of 260,000 rounds is read back', { timeout: 240_000 }, async () => {
  const [round] = madeUpRounds(1, { game: 'classic', language: 'en', kind: 'practice' });
  const history = {
    all: async () => range(260_000).map((index) => ({ ...round, id: `round-${index}` })),
    import: async (rounds) => rounds.length,
  };
  const path = join(temporaryFolder(), 'export.json');
  await exportTo(path, history);
  expect(await importFrom(path, history)).toEqual({ code: 'imported', added: 260_000, known: 0 });
});
