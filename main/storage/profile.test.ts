import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { madeUpRounds, returningSession, temporaryFolder } from '../../build/driver/profiles';
import { FaultyFiles } from '../../build/storage-model/faulty-files';
import { openSaves, savedFiles } from '../../build/storage-model/saves';
import { Document } from './document';

test('the format 2 sample holds every kind of file, and each opens whole and is left as it is', async () => {
  const root = temporaryFolder();
  cpSync(join(import.meta.dirname, '../../e2e/profiles/format-2'), join(root, 'saves'), { recursive: true });
  const before = savedFiles(root);
  const { profile, news } = await openSaves(root);
  const documents = Object.entries({ ...profile, training: await profile.training() }).filter(
    ([, part]) => part instanceof Document,
  );
  const stored = Object.keys(before).flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
  expect(stored.sort()).toEqual(documents.map(([name]) => name).sort());
  for (const [name, { value }] of documents)
    expect(value, name).toMatchObject(JSON.parse(before[`${name}.json`])[name]);
  await profile.sync();
  expect([news, savedFiles(root)]).toEqual([[], before]);
});

test('wherever a kill falls as a round ends, the history is never ahead of the session', async () => {
  const [round] = madeUpRounds(1, { game: 'classic', language: 'en', kind: 'practice' });
  const seen = new Set();
  for (let changesLeft = 0, isDead = true; isDead; changesLeft++) {
    const root = temporaryFolder();
    const files = new FaultyFiles();
    const { profile } = await openSaves(root, files.system);
    await profile.file({ ...round, id: 'earlier' });
    files.changesLeft = changesLeft;
    const saving = profile.session.save({ ...returningSession(), unfiled: [round] });
    await Promise.race([Promise.all([saving, profile.file(round), profile.history.sync()]), files.death]);
    ({ isDead } = files);
    const { session, history } = (await openSaves(root, undefined, true)).profile;
    seen.add(`session ${session.value !== null}, history ${(await history.all()).length === 2}`);
  }
  expect([...seen]).toEqual([
    'session false, history false',
    'session true, history false',
    'session true, history true',
  ]);
});
