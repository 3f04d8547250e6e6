import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { range, subsets } from '../../shared/basics/collections';
import { random } from '../../shared/basics/random';
import { dealt, lexiconOf } from '../../shared/testing/coach';
import { Play } from '../../shared/rules/play';
import { PRESET_IDS, PRESETS } from '../../shared/rules/presets';
import { specOf } from '../../shared/rules/spec';
import { temporaryFolder } from '../driver/profiles';
import { lexicons } from '../words/lexicons';
import { readLexicon } from './list-file';
import { bestOpeners } from './openers';
import { readRequest } from './options';
import { playReverse } from './quick-reverse';
import { simulate } from './simulate';
import { simpleStrategy } from './strategies';

const en = lexicons('en');

function folderWith(answers, guesses) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'a.txt'), answers);
  writeFileSync(join(folder, 'g.txt'), guesses);
  return folder;
}

test('quick Reverse offers the game’s own words and ends as the game does', () => {
  const player = simpleStrategy('random', en, random(1, 'player'));
  for (const rules of subsets(['every-clue', 'common-only', 'ambers-move'] as const)) {
    for (const seed of range(40)) {
      const setup = dealt(specOf(PRESETS.reverse, { rules }), en, seed);
      let play = Play.start(setup, en);
      const watched = (turn) => {
        expect([play.outcome, turn.words.join()]).toEqual([
          null,
          play.show().boards[0].pools.at(-1).words.join(),
        ]);
        const guess = player(turn);
        play = play.guess(en.keys[guess]);
        return guess;
      };
      const ending = playReverse(
        { lexicon: en, rules, rows: 5 },
        watched,
        en.idOf(setup.deal.answers[0]),
        -1,
      );
      expect(ending).toEqual({ outcome: play.outcome, guesses: play.state.rows.length });
    }
  }
});

test.each([
  [6, 80],
  [7, 40],
  [8, 25],
])('at %i letters, a simple player survives over %i of 200 rounds on common words', (length, least) => {
  const cell = { game: 'reverse', strategy: 'rare', pool: 'common', games: 200 } as const;
  expect(simulate(lexicons('en', length), cell).endings.survived).toBeGreaterThan(least);
});

test('a peeking player never finds the word, and a blind one does no better', () => {
  for (const strategy of ['random', 'rare', 'conserve'] as const) {
    const [peeking, blind] = [true, false].map(
      (peek) => simulate(en, { game: 'reverse', strategy, pool: 'common', peek }).endings,
    );
    expect(peeking.found).toBeUndefined();
    expect(peeking.survived).toBeGreaterThan(blind.survived);
  }
});

test('the coach survives more than the best simple player, and more again by peeking', () => {
  const survived = (strategy, peek) =>
    simulate(lexicons('en', 4), { game: 'reverse', strategy, pool: 'common', peek, rows: 4 }).endings
      .survived;
  const blind = survived('coach', false);
  expect(blind).toBeGreaterThan(survived('conserve', false));
  expect(survived('coach', true)).toBeGreaterThan(blind);
});

test.each([
  [[], 3.5],
  [['keep-found'], 3.6],
] as const)('the Classic coach never loses under the rules %j', (rules, mean) => {
  const { totalGuesses, games, endings } = simulate(en, {
    game: 'classic',
    strategy: 'coach',
    pool: 'full',
    opener: 'salet',
    rules,
  });
  expect(totalGuesses / games).toBeLessThan(mean);
  expect(endings).toEqual({ won: games });
});

test('a simple player’s long Classic rounds count in full, as losses', () => {
  const lexicon = lexiconOf('bound found hound mound pound round sound wound');
  expect(simulate(lexicon, { game: 'classic', strategy: 'conserve', pool: 'full' })).toMatchObject({
    endings: { won: 6, lost: 2 },
    worst: 8,
  });
});

test.each(PRESET_IDS.filter((game) => game !== 'reverse'))(
  'the coach does better at %s than a random player',
  (game) => {
    const [coach, chance] = (['coach', 'random'] as const).map((strategy) =>
      simulate(lexicons('de', 4), { game, strategy, pool: 'full', games: 12 }),
    );
    expect(coach.totalGuesses).toBeLessThan(chance.totalGuesses);
  },
);

test('a seed fixes the result', () => {
  const run = (seed) =>
    simulate(en, { game: 'reverse', strategy: 'random', pool: 'full', games: 500, seed }).endings;
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
});

test('the best opener tells every answer apart, when one does', () => {
  expect(bestOpeners(lexiconOf('batch catch hatch match', 'climb'))).toEqual({
    bits: { words: ['climb'], value: 2 },
    expectedLeft: { words: ['climb'], value: 1 },
    worstGroup: { words: ['climb'], value: 1 },
  });
});

describe('list files', () => {
  function read(answers, guesses = '', length = undefined) {
    const folder = folderWith(answers, guesses);
    return readLexicon(join(folder, 'a.txt'), join(folder, 'g.txt'), 'pt', length).keys;
  }

  test('are read as people save them', () => {
    expect(read('\uFEFFCrane \r\n\r\nAÇÕES\r\ncrane\n\tslice', 'slice\nmoist')).toEqual([
      'crane',
      'acoes',
      'slice',
      'moist',
    ]);
  });

  test('give the words of one length', () => {
    expect(read('crane\nslices', 'moist\nsalmon')).toEqual(['crane', 'moist']);
    expect(read('crane\nslices', 'moist\nsalmon', 6)).toEqual(['slices', 'salmon']);
  });

  test('name a bad line and its cause', () => {
    expect(() => read('crane\n\ncat')).toThrow('a.txt, line 3, is too short: "cat"');
    expect(() => read(Buffer.from('crane\nações', 'latin1'))).toThrow('a.txt is not UTF-8');
    expect(() => read('crane', 'слово')).toThrow('another alphabet');
    expect(() => read('')).toThrow('has no words');
  });
});

test('a request names any preset, length, language and rules', () => {
  const { cell, lists } = readRequest(
    '--game classic --length 6 --language de --rule keep-found --rule every-clue'.split(' '),
    '.',
  );
  expect([lists[0].lexicon.id, cell.rules]).toEqual(['de-6', ['keep-found', 'every-clue']]);
});

test.each([
  ['--game trio', '--game is one of classic, duo'],
  ['--game duo --rule keep-found', 'is not a rule of duo'],
  ['--strategy rare --rule take-backs', 'Only --strategy coach'],
  ['--game duo --length 9', '--length is a whole number from 4 to 8'],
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
  const args = '--game classic --strategy coach --answers a.txt --guesses g.txt --json'.split(' ');
  const { stdout } = spawnSync(
    process.execPath,
    ['build/run.js', 'script', 'build/simulator/index.ts', ...args],
    {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: folderWith('batch\ncatch\nhatch\nmatch\n', 'climb\n') },
    },
  );
  expect(JSON.parse(stdout)).toEqual({
    games: 4,
    ms: expect.any(Number),
    totalGuesses: 8,
    worst: 2,
    won: 100,
    meanGuesses: 2,
  });
});
