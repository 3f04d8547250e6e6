import { appendFileSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { madeUpRounds, temporaryFolder } from '../../build/driver/profiles';
import { Folder } from './folder';
import { History } from './history';

const shelf = { language: 'en', game: 'classic', mode: 'practice' } as const;
const rounds = madeUpRounds(40, { ...shelf, kind: 'practice' });
const COPIES = ['en-classic-practice.jsonl', 'en-classic-practice.backup.jsonl'];

function open(root) {
  const news = [];
  return { news, history: new History(new Folder(root, (item) => news.push(item))) };
}

async function filled() {
  const root = temporaryFolder();
  const { history } = open(root);
  for (const round of rounds) await history.file(round);
  const files = () =>
    Object.fromEntries(
      readdirSync(join(root, 'history')).map((name) => [
        name,
        readFileSync(join(root, 'history', name), 'utf8'),
      ]),
    );
  return { root, files, paths: COPIES.map((name) => join(root, 'history', name)) };
}

const DAMAGE = {
  truncated: (path) => truncateSync(path, 3000),
  emptied: (path) => truncateSync(path, 0),
  deleted: (path) => rmSync(path),
  'of the wrong shape': (path) => writeFileSync(path, '{"format":1,"setup":[]}\n'),
  'torn at its end': (path) => appendFileSync(path, '{"format":1,"se'),
};

describe.each([0, 1])('copy %i', (copy) => {
  test.each(Object.entries(DAMAGE))('%s is mended from the other', async (kind, damage) => {
    const { root, paths, files } = await filled();

    damage(paths[copy]);
    const linesOf = (name) => files()[name].trim().split('\n');
    const isUnreadable = kind !== 'emptied' && kind !== 'deleted';
    const damaged = files()[COPIES[copy]];
    const { history, news } = open(root);
    expect(await history.all()).toEqual(rounds);
    expect(news).toEqual(isUnreadable || copy === 0 ? ['recovered'] : []);
    for (const name of COPIES)
      expect(linesOf(name).map((line) => JSON.parse(line))).toEqual(
        rounds.map((round) => ({ format: 1, ...round })),
      );
    expect(
      Object.entries(files())
        .filter(([name]) => name.includes('damaged'))
        .map(([, text]) => text),
    ).toEqual(isUnreadable ? [damaged] : []);
  });
});

test('with both copies damaged, every line that can be read is kept', async () => {
  const { root, paths } = await filled();
  paths.forEach((path, copy) =>
    writeFileSync(
      path,
      readFileSync(path, 'utf8')
        .split('\n')
        .with(copy * 9, 'junk')
        .join('\n'),
    ),
  );
  const { history, news } = open(root);
  expect([await history.all(), news]).toEqual([rounds, ['damaged']]);
});

test('a file re-saved by an editor reads the same, and can be added to', async () => {
  const { root, paths } = await filled();
  writeFileSync(paths[0], `\uFEFF${readFileSync(paths[0], 'utf8').replaceAll('\n', '\r\n\r\n').trimEnd()}`);
  const extra = { ...rounds[0], setup: { ...rounds[0].setup, id: 'extra' } };
  const { history, news } = open(root);
  await history.file(extra);
  expect([await open(root).history.all(), news]).toEqual([[...rounds, extra], []]);
});

test('a newer format is read around and never written over', async () => {
  const { root, paths, files } = await filled();
  appendFileSync(paths[0], '{"format":2}\n');
  const before = files();
  const { history, news } = open(root);
  expect(await history.file({ ...rounds[0], setup: { ...rounds[0].setup, id: 'extra' } })).toBe(false);
  expect([files(), news]).toEqual([before, ['newer']]);
});

test('merging in any order, or twice, loses and doubles nothing', async () => {
  const [here, there] = [
    rounds.filter((_, index) => index % 3 > 0),
    rounds.filter((_, index) => index % 2 === 0 || index % 3 === 0),
  ];
  for (const [first, second] of [
    [here, there],
    [there, here],
  ]) {
    const root = temporaryFolder();
    const { history } = open(root);
    expect([await history.merge(first), await history.merge(second), await history.merge(second)]).toEqual([
      first.length,
      40 - first.length,
      0,
    ]);
    expect(await open(root).history.all()).toEqual(rounds);
  }
});

test('pages run from the latest round back', async () => {
  const { history } = open((await filled()).root);
  expect([
    ...(await history.page(shelf, 0)),
    ...(await history.page(shelf, 1)),
    ...(await history.page(shelf, 2)),
  ]).toEqual(rounds.toReversed());
});
