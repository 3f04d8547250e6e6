import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Lexicon } from '../../shared/words/lexicon';
import { temporaryFolder } from '../driver/profiles';
import { lexicons } from '../words/lexicons';
import { parseList } from './list-file';
import { bestOpeners } from './openers';
import { readRequest } from './options';
import { simulate } from './simulate';

const bytes = (text) => new TextEncoder().encode(text);

test('a peeking player never finds the word, and a blind one does no better', () => {
  for (const strategy of ['random', 'rare', 'conserve'] as const) {
    const [peeking, blind] = [true, false].map(
      (peek) => simulate(lexicons('en'), { game: 'reverse', strategy, pool: 'common', peek }).endings,
    );
    expect(peeking.found).toBeUndefined();
    expect(peeking.survived).toBeGreaterThan(blind.survived);
  }
});

test('the blind coach survives more than the best simple player does by peeking', () => {
  const survived = (strategy, peek) =>
    simulate(lexicons('pt'), { game: 'reverse', strategy, pool: 'common', peek }).endings.survived;
  expect(survived('coach', false)).toBeGreaterThan(survived('conserve', true));
});

test('the Classic coach averages under 3.43 and never loses', () => {
  const { totalGuesses, games, worst } = simulate(lexicons('en'), {
    game: 'classic',
    strategy: 'coach',
    pool: 'full',
  });
  expect(totalGuesses / games).toBeLessThan(3.43);
  expect(worst).toBeLessThanOrEqual(6);
});

test('a seed fixes the result', () => {
  const run = (seed) =>
    simulate(lexicons('en'), { game: 'reverse', strategy: 'random', pool: 'full', games: 500, seed }).endings;
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
});

test('the best opener tells every answer apart, when one does', () => {
  const best = bestOpeners(
    new Lexicon({ answers: ['batch', 'catch', 'hatch', 'match'], guesses: ['climb'] }),
  );
  expect(best).toEqual({
    bits: { words: ['climb'], value: 2 },
    expectedLeft: { words: ['climb'], value: 1 },
    worstGroup: { words: ['climb'], value: 1 },
  });
});

describe('list files', () => {
  test('are read as people save them', () => {
    expect(parseList(bytes('\uFEFFCrane \r\n\r\nAÇÕES\rcrane\n\tslice'), 'a.txt')).toEqual([
      'crane',
      'acoes',
      'slice',
    ]);
  });

  test('name a bad line and its cause', () => {
    expect(() => parseList(bytes('crane\n\nslices'), 'a.txt')).toThrow(
      'a.txt, line 3, is not a five-letter word: "slices"',
    );
    expect(() => parseList(Buffer.from('crane\nações', 'latin1'), 'a.txt')).toThrow(
      'a.txt, line 2, is not UTF-8',
    );
  });
});

test.each([
  ['--game duo', '--game is one of reverse, classic'],
  ['--strategy rare --games 0', '--games is a whole number'],
  ['--strategy rare --opener zzzzz', 'is not a word'],
  ['--game classic --peek', 'are for Reverse'],
  ['--answers a.txt', 'go together'],
  ['--answers missing.txt --guesses missing.txt', 'Cannot read'],
  ['--fast', "Unknown option '--fast'"],
])('%s is refused', (line, message) => {
  expect(() => readRequest(line.split(' '), '.')).toThrow(message);
});

test('the command prints one JSON object', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'a.txt'), 'batch\ncatch\nhatch\nmatch\n');
  writeFileSync(join(folder, 'g.txt'), 'climb\n');
  const args = '--game classic --strategy coach --answers a.txt --guesses g.txt --json'.split(' ');
  const { stdout } = spawnSync(
    process.execPath,
    ['build/run.js', 'script', 'build/simulator/index.ts', ...args],
    { encoding: 'utf8', env: { ...process.env, INIT_CWD: folder } },
  );
  expect(JSON.parse(stdout)).toEqual({ games: 4, ms: expect.any(Number), totalGuesses: 8, worst: 2 });
});
