import * as files from 'node:fs/promises';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { returningSession, temporaryFolder } from '../../build/driver/profiles';
import { FaultyFiles } from '../../build/storage-model/faulty-files';
import { openSaves, savedFiles, setAside } from '../../build/storage-model/saves';

const withVolume = (volume) => returningSession({ volume, theme: 'dark' });
const listOf = (id) => ({
  id,
  name: id,
  script: { language: 'en' },
  entries: [{ word: 'crane' }],
  shuffled: false,
});
const reopened = async (root) => (await openSaves(root)).profile.session.value;

async function saved(volume = 10) {
  const root = temporaryFolder();
  const { profile } = await openSaves(root);
  expect(await profile.session.save(withVolume(volume))).toBe(true);
  return {
    root,
    profile,
    paths: ['session.json', 'session.backup.json'].map((name) => join(root, 'saves', name)),
  };
}

describe.each([0, 1])('copy %i', (copy) => {
  test.each([
    ['truncated', (path) => truncateSync(path, 25)],
    ['emptied', (path) => truncateSync(path, 0)],
    ['of the wrong shape', (path) => writeFileSync(path, '{"format":2,"session":[]}')],
  ])('%s is set aside, and mended from the other', async (_, damage) => {
    const { root, paths } = await saved();
    const whole = readFileSync(paths[copy], 'utf8');
    damage(paths[copy]);
    const damaged = readFileSync(paths[copy], 'utf8');
    const { profile, news } = await openSaves(root);
    await profile.sync();
    expect([profile.session.value, news, setAside(root)]).toEqual([withVolume(10), ['recovered'], [damaged]]);
    expect(readFileSync(paths[copy], 'utf8')).toBe(whole);
  });

  test('restored from an older backup loses to its newer twin', async () => {
    const { root, profile, paths } = await saved();
    const older = readFileSync(paths[copy]);
    await profile.session.save(withVolume(20));
    writeFileSync(paths[copy], older);
    await (await openSaves(root)).profile.sync();
    rmSync(paths[1 - copy]);
    expect(await reopened(root)).toEqual(withVolume(20));
  });

  test('that cannot be read is left alone, while the other is used and no save is acknowledged', async () => {
    const { root, paths } = await saved();
    const before = readFileSync(paths[copy], 'utf8');
    const disk = new FaultyFiles();
    disk.unreadable.add(paths[copy]);
    const { profile, news } = await openSaves(root, disk.system);
    expect([profile.session.value, await profile.session.save(withVolume(20))]).toEqual([
      withVolume(10),
      false,
    ]);
    expect([readFileSync(paths[copy], 'utf8'), news]).toEqual([before, ['unreadable']]);
    expect(await reopened(root)).toEqual(withVolume(20));
  });
});

test('two damaged copies are set aside once, and the player starts afresh', async () => {
  const { root, paths } = await saved();
  for (const path of paths) truncateSync(path, 25);
  const { profile, news } = await openSaves(root);
  await profile.sync();
  expect([profile.session.value, news, setAside(root).length]).toEqual([null, ['damaged'], 2]);
  expect((await openSaves(root)).news).toEqual([]);
});

test('a session that cannot be read at launch is not saved over, and is merged once it can be', async () => {
  const { root, paths } = await saved();
  const before = savedFiles(root);
  const disk = new FaultyFiles();
  for (const path of paths) disk.unreadable.add(path);
  const { profile, news } = await openSaves(root, disk.system);
  profile.session.onLate = () => news.push('late');
  const meanwhile = returningSession({ sound: false });
  expect([profile.session.take(), await profile.session.save(meanwhile)]).toEqual([null, false]);
  expect([savedFiles(root), news]).toEqual([before, ['unreadable']]);

  disk.unreadable.clear();
  await profile.sync();
  expect(news).toEqual(['unreadable', 'readable', 'late']);
  expect(await profile.session.save(meanwhile)).toBe(true);
  expect((await reopened(root)).settings).toMatchObject({ volume: 10, theme: 'dark', sound: false });
});

test('lists that another computer adds while the app runs survive its saves', async () => {
  const root = temporaryFolder();
  const [here, there] = [await openSaves(root), await openSaves(root)].map(({ profile }) => profile.lists);
  await there.save([listOf('theirs')]);
  await here.save([listOf('ours')]);
  await here.save([listOf('renamed')]);
  expect((await openSaves(root)).profile.lists.value).toEqual([listOf('renamed'), listOf('theirs')]);
});

test('a newer release’s file that turns up while the app runs stops all writing', async () => {
  const { root, paths } = await saved();
  const { profile, news } = await openSaves(root);
  writeFileSync(paths[1], '{"format":3}');
  const before = savedFiles(root);
  expect([await profile.session.save(withVolume(20)), await profile.lists.save([])]).toEqual([false, false]);
  expect([savedFiles(root), news]).toEqual([before, ['newer']]);
});

test('a save that does not fit answers false and spoils nothing, and quitting tries it again', async () => {
  const { root } = await saved();
  const before = savedFiles(root);
  const disk = Object.assign(new FaultyFiles(), { room: 100 });
  const { profile, news } = await openSaves(root, disk.system);
  expect([await profile.session.save(withVolume(20)), savedFiles(root)]).toEqual([false, before]);
  disk.room = Infinity;
  await profile.close();
  expect([await reopened(root), news]).toEqual([withVolume(20), ['cannot-save', 'saved']]);
});

test('a write that is cut short in silence is caught by reading it back', async () => {
  const { root } = await saved();
  const writeFile = (path, bytes) => files.writeFile(path, bytes.subarray(0, 99));
  const { profile } = await openSaves(root, { ...files, writeFile });
  expect([await profile.session.save(withVolume(20)), await reopened(root)]).toEqual([false, withVolume(10)]);
});

test.each(['readFile', 'rename'])('%s is tried again while a scanner holds the file', async (call) => {
  const { root } = await saved();
  const refusals = ['EPERM', 'EBUSY', 'EPERM'];
  const held = (...args) =>
    refusals.length > 0 ? Promise.reject({ code: refusals.pop() }) : files[call](...args);
  const { profile, news } = await openSaves(root, { ...files, [call]: held });
  expect([await profile.session.save(withVolume(20)), refusals, news]).toEqual([true, [], []]);
});

test('a burst of saves is one write of each copy, and every save is answered', async () => {
  const { root } = await saved();
  const disk = Object.assign(new FaultyFiles(), { changesLeft: 100 });
  const { profile } = await openSaves(root, disk.system);
  const answers = await Promise.all([20, 30, 40].map((volume) => profile.session.save(withVolume(volume))));
  expect([answers, 100 - disk.changesLeft]).toEqual([[true, true, true], 4]);
  expect(await reopened(root)).toEqual(withVolume(40));
});
