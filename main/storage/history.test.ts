import { appendFileSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addHistory, madeUpRounds, temporaryFolder } from '../../build/driver/profiles';
import { FaultyFiles } from '../../build/storage-model/faulty-files';
import { openSaves, savedFiles, setAside, twinOf } from '../../build/storage-model/saves';
import { writeLines } from './lines';
import { queriesOf } from './queries';

const TALLY = { game: 'classic', words: 'en-5', mode: 'practice' } as const;
const LOG = 'history/en-5.classic.practice.jsonl';
const made = madeUpRounds(45, { game: 'classic', language: 'en', kind: 'practice' });
const [rounds, later] = [made.slice(0, 40), made.slice(40)];
const textOf = (some) => [...writeLines(some)].join('');

async function filled() {
  const root = temporaryFolder();
  await addHistory(root, rounds);
  return { root, paths: [LOG, twinOf(LOG)].map((name) => join(root, 'saves', name)) };
}

async function open(root, files?) {
  const { profile, news } = await openSaves(root, files);
  return { history: profile.history, queries: queriesOf(profile.history, () => []), news };
}

const DAMAGE = {
  truncated: (path) => truncateSync(path, 3000),
  emptied: (path) => truncateSync(path, 0),
  deleted: (path) => rmSync(path),
  'of the wrong shape': (path) => writeFileSync(path, '{"format":2,"moves":[]}\n'),
  'torn at its end': (path) => appendFileSync(path, '{"format":2,"id'),
  'given a senseless round': (path) => appendFileSync(path, textOf([{ ...later[0], elapsed: 9e15 }])),
};

describe.each([0, 1])('copy %i', (copy) => {
  test.each(Object.entries(DAMAGE))('%s is mended from the other', async (kind, damage) => {
    const { root, paths } = await filled();
    damage(paths[copy]);
    const damaged = kind === 'emptied' || kind === 'deleted' ? [] : [readFileSync(paths[copy], 'utf8')];
    const { history, news } = await open(root);
    await history.sync();
    expect(await history.all()).toEqual(rounds);
    expect(news).toEqual(damaged.length > 0 || copy === 0 ? ['recovered'] : []);
    expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual([textOf(rounds), textOf(rounds)]);
    expect(setAside(root)).toEqual(damaged);
  });
});

test('with both copies damaged, every line that can be read is kept', async () => {
  const { root, paths } = await filled();
  for (const [copy, path] of paths.entries())
    writeFileSync(
      path,
      textOf(rounds)
        .split('\n')
        .with(copy * 9, 'junk')
        .join('\n'),
    );
  const { history, news } = await open(root);
  await history.sync();
  expect([await history.all(), news, setAside(root).length]).toEqual([rounds, ['damaged'], 2]);
});

test('a file re-saved by an editor reads the same, and can be added to', async () => {
  const { root, paths } = await filled();
  writeFileSync(paths[0], `\uFEFF${textOf(rounds).replaceAll('\n', '\r\n\r\n').trimEnd()}`);
  const { history, news } = await open(root);
  expect(await history.file(later[0])).toBe(true);
  expect([await (await open(root)).history.all(), news]).toEqual([[...rounds, later[0]], []]);
});

test.each([
  ['a later format', '{"format":3}\n'],
  ['a later game', textOf([{ ...later[0], game: 'chess' }])],
])('a line of %s is read around and never written over', async (_, line) => {
  const { root, paths } = await filled();
  appendFileSync(paths[0], line);
  const before = savedFiles(root);
  const { history, news } = await open(root);
  expect([await history.file(later[1]), await history.import([later[2]])]).toEqual([false, null]);
  expect([await history.all(), savedFiles(root), news]).toEqual([[...rounds, later[1]], before, ['newer']]);
});

test('files that cannot be read are left alone, and are read once they can be', async () => {
  const { root, paths } = await filled();
  const before = savedFiles(root);
  const files = new FaultyFiles();
  for (const path of paths) files.unreadable.add(path);
  const { history, news } = await open(root, files.system);
  expect([await history.file(later[0]), await history.import([later[1]])]).toEqual([false, null]);
  await history.sync();
  expect([await history.all(), savedFiles(root), news]).toEqual([[later[0]], before, ['unreadable']]);

  files.unreadable.clear();
  await history.sync();
  expect(news).toEqual(['unreadable', 'readable', 'history']);
  expect(savedFiles(root)).toEqual({
    [LOG]: textOf(made.slice(0, 41)),
    [twinOf(LOG)]: textOf(made.slice(0, 41)),
  });
});

test('rounds that another program adds are kept, and the page is told', async () => {
  const { root, paths } = await filled();
  const { history, news } = await open(root);
  await history.sync();
  appendFileSync(paths[0], textOf(later.slice(1, 4)));
  expect(await history.import([later[0]])).toBe(1);
  await history.sync();
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(Array(2).fill(textOf(made.slice(0, 44))));
  expect(news).toEqual(['history', 'history']);
});

test('a round counts at once on a full disk, and is written when there is room', async () => {
  const { root } = await filled();
  const files = Object.assign(new FaultyFiles(), { room: 100 });
  const { history, queries, news } = await open(root, files.system);
  const filing = history.file(later[0]);
  expect(await queries.finished([{ ...TALLY, id: later[0].id, day: 0 }])).toEqual([later[0]]);
  expect([await filing, savedFiles(root)[LOG]]).toEqual([false, textOf(rounds)]);
  files.room = Infinity;
  expect(await history.file(later[0])).toBe(true);
  expect([savedFiles(root)[LOG], news]).toEqual([textOf(made.slice(0, 41)), ['cannot-save', 'saved']]);
});

test('an import that cannot be written whole adds nothing, and can be tried again', async () => {
  const { root } = await filled();
  const before = savedFiles(root);
  const incoming = [...later, ...madeUpRounds(5, { game: 'duo', language: 'pt', kind: 'daily' })];
  const files = Object.assign(new FaultyFiles(), { room: textOf(later).length + 100 });
  const { history } = await open(root, files.system);
  expect(await history.import(incoming)).toBeNull();
  expect([await history.all(), savedFiles(root)]).toEqual([rounds, before]);
  files.room = Infinity;
  expect([await history.import(incoming), await history.import(incoming)]).toEqual([10, 0]);
  await history.sync();
  expect(Object.keys(savedFiles(root))).toHaveLength(4);
});

test('importing in any order, or twice, loses and doubles nothing', async () => {
  const [here, there] = [0, 1].map((side) => rounds.filter((_, index) => index % 3 !== side));
  for (const order of [
    [here, there, here],
    [there, here, here],
  ]) {
    const root = temporaryFolder();
    for (const some of order) await addHistory(root, some);
    expect(await (await open(root)).history.all()).toEqual(rounds);
  }
});

test('a loss with the clock in 2099 ends no later streak, here or on another computer', async () => {
  const wins = made.filter(({ result }) => result.won);
  const loss = made.find(({ result }) => !result.won);
  const here = await open(temporaryFolder());
  await here.history.file({ ...loss, result: { ...loss.result, finished: Date.UTC(2099, 0) } });
  for (const win of wins.slice(1, 6)) await here.history.file(win);
  await here.history.import([{ ...wins[0], result: { ...wins[0].result, finished: 1e12 } }]);
  const there = await open(temporaryFolder());
  await there.history.import(await here.history.all());
  for (const { history, queries } of [here, there]) {
    expect(await queries.standings([{ ...TALLY, day: 1, begun: [] }])).toEqual([{ result: null, streak: 5 }]);
    await history.drained();
  }
});

test('the history decides a daily: the first round of its day counts, whatever its id', async () => {
  const [first] = madeUpRounds(1, { game: 'classic', language: 'en', kind: 'daily' }, 9);
  const { history, queries } = await open(temporaryFolder());
  await history.file(first);
  await history.file({ ...first, id: 'again', result: { ...first.result, guesses: 1 } });
  const daily = { ...TALLY, mode: 'daily' as const, id: 'again', begun: [] };
  expect(await queries.finished([9, 10].map((day) => ({ ...daily, day })))).toEqual([first, null]);
  expect(await queries.standings([{ ...daily, day: 9 }])).toMatchObject([{ result: first.result }]);
});

test('the answers met are those of every daily with these words, and then this tally’s', async () => {
  const root = temporaryFolder();
  const [duo, other] = ['en', 'pt'].map(
    (language) => madeUpRounds(1, { game: 'duo', language, kind: 'daily' })[0],
  );
  await addHistory(root, [rounds[0], duo, other]);
  const met = await (await open(root)).queries.answersMet(TALLY);
  expect([met.slice(0, 2).sort(), met.slice(2)]).toEqual([
    duo.result.answers.toSorted(),
    rounds[0].result.answers,
  ]);
});

test('pages run from the latest round back', async () => {
  const { queries } = await open((await filled()).root);
  const pages = await Promise.all([0, 1, 2].map((page) => queries.rounds({ ...TALLY, page })));
  expect([pages.map(({ length }) => length), pages.flat()]).toEqual([[30, 10, 0], rounds.toReversed()]);
});

test('files that are not the history’s are left alone', async () => {
  const { root } = await filled();
  mkdirSync(join(root, 'saves/history/mine'));
  writeFileSync(join(root, 'saves/history/notes.jsonl'), 'junk');
  const before = savedFiles(root);
  const { history, news } = await open(root);
  await history.sync();
  expect([savedFiles(root), news]).toEqual([before, []]);
});
