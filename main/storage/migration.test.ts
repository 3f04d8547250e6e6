import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  oldPractice,
  oldProfile,
  recordedFile,
  recordedProfile,
  recordedRounds,
} from '../../build/driver/old-profiles';
import { temporaryFolder } from '../../build/driver/profiles';
import { FaultyFiles } from '../../build/storage-model/faulty-files';
import { openSaves, savedFiles, setAside } from '../../build/storage-model/saves';
import { migrateRound, migrateSession } from '../../shared/records/format-1/migrate';

const session = migrateSession(JSON.parse(recordedFile('saves/session.json')));
const byTally = (rounds) => rounds.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));
const keyOf = ({ words, game }) => `${words.script.language} ${game}`;

async function migrated(root) {
  const { profile, news } = await openSaves(root);
  await profile.sync();
  await profile.close();
  return news;
}

async function contents(root) {
  const { profile } = await openSaves(root, undefined, true);
  return { session: profile.session.value, rounds: byTally(await profile.history.all()) };
}

/** Every old file is kept as it was, and all that is in use is of the present format. */
function expectMigrated(root, before) {
  const after = savedFiles(root);
  for (const [name, text] of Object.entries(before)) expect(after[`format-1/${name}`], name).toBe(text);
  const inUse = Object.entries(after).filter(([name]) => !name.startsWith('format-1/'));
  expect(inUse.filter(([, text]) => !text.startsWith('{"format":2,'))).toEqual([]);
}

test('the recorded profile migrates whole, once, and with nothing to tell', async () => {
  const root = recordedProfile();
  const before = savedFiles(root);
  expect(await migrated(root)).toEqual([]);
  expectMigrated(root, before);

  const { profile } = await openSaves(root);
  expect([profile.session.value, profile.window.value]).toEqual([
    session,
    { width: 1040, height: 780, maximized: false },
  ]);
  const rounds = [...(await profile.history.all()), ...session.unfiled];
  expect(new Set(rounds)).toEqual(new Set(recordedRounds().map(migrateRound)));
  const after = savedFiles(root);
  expect([await migrated(root), savedFiles(root)]).toEqual([[], after]);
});

test.each(['format-1', 'format-2'])('the %s sample opens with its ten rounds', async (sample) => {
  const root = temporaryFolder();
  cpSync(join(import.meta.dirname, '../../e2e/profiles', sample), join(root, 'saves'), { recursive: true });
  expect(await migrated(root)).toEqual([]);
  const found = await contents(root);
  expect([found.rounds.length, found.session.settings]).toMatchObject([10, { locale: 'pt', theme: 'dark' }]);
});

const few = oldPractice(5);
const whole = { session, rounds: byTally(few.map(migrateRound)) };

test('killed at any write, a migration loses nothing and is finished by the next launch', async () => {
  let kills = 0;
  for (let isKilled = true; isKilled; kills++) {
    const root = oldProfile(few);
    const before = savedFiles(root);
    const files = Object.assign(new FaultyFiles(), { changesLeft: kills });
    const { profile } = await openSaves(root, files.system);
    await Promise.race([profile.sync(), files.death]);
    isKilled = files.isDead;
    files.kill();
    expect(await contents(root)).toEqual(whole);
    expect(await migrated(root)).toEqual([]);
    expect(await contents(root)).toEqual(whole);
    expectMigrated(root, before);
  }
  expect(kills).toBeGreaterThan(15);
});

test('with the disk full at any point, the old files stay until there is room', async () => {
  let tries = 0;
  for (let isFull = true; isFull; tries++) {
    const root = oldProfile(few);
    const before = savedFiles(root);
    const files = Object.assign(new FaultyFiles(), { room: tries * 997 });
    const { profile, news } = await openSaves(root, files.system);
    await profile.sync();
    isFull = news.includes('cannot-save');
    expect([byTally(await profile.history.all()), await contents(root)]).toEqual([whole.rounds, whole]);
    files.room = Infinity;
    await profile.sync();
    expectMigrated(root, before);
  }
  expect(tries).toBeGreaterThan(15);
});

test('a question about one game reads no other game’s old files', async () => {
  const root = recordedProfile();
  const files = new FaultyFiles();
  files.unreadable.add(join(root, 'saves/history/en-classic-practice.jsonl'));
  const { profile, news } = await openSaves(root, files.system);
  expect(await profile.history.rounds({ game: 'classic', words: 'en-5', mode: 'daily' })).toHaveLength(27);
  await profile.close();
  expect(news).toEqual([]);
});

test('old files that are damaged are set aside, with every sound line kept', async () => {
  const root = oldProfile(few);
  const path = join(root, 'saves/history/pt-classic-practice.jsonl');
  appendFileSync(path, '{"format":1,"se');
  const damaged = readFileSync(path, 'utf8');
  expect([await migrated(root), setAside(root), await contents(root)]).toEqual([
    ['recovered'],
    [damaged],
    whole,
  ]);
});

test('old files put back after a migration add their rounds, and undo nothing', async () => {
  const root = oldProfile(few.slice(0, 3));
  const { profile } = await openSaves(root);
  await profile.session.save({ ...session, parked: [] });
  await profile.sync();
  const backup = join(root, 'saves/session.backup.json');
  const newer = readFileSync(backup);
  oldProfile(few, root);
  writeFileSync(backup, newer);
  await migrated(root);
  expect(await contents(root)).toEqual({ ...whole, session: { ...session, parked: [] } });
});
