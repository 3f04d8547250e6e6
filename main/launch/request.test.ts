import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { readLaunch } from '../../shared/desktop/launch';
import { decodeCode } from '../../shared/records/codes';
import { PRESET_IDS } from '../../shared/rules/presets';
import { requestFromArguments } from './request';
import { textFor } from './help';

const CODE = 'LT1Q2-LPQQQ-QTQLH-JCRHT-TNZM6-0';
const folder = mkdtempSync(join(tmpdir(), 'letrap-'));
writeFileSync(join(folder, 'week.csv'), 'apple');
writeFileSync(join(folder, 'huge.txt'), Buffer.alloc(2e6 + 1));
afterAll(() => rmSync(folder, { recursive: true }));

const WEEK = { name: 'week', text: 'apple' };
const read = (line) => readLaunch(requestFromArguments(line.split(' '), folder));

test.each([
  '. --no-sandbox --user-data-dir=/x',
  '-r loader.js --inspect=0 --remote-debugging-port=0 /opt/letrap --user-data-dir profile',
  'C:\\Letrap\\app --ozone-platform wayland --enable-logging=stderr --v=1 --lang=ja --updated --',
  '-psn_0_1234 -NSDocumentRevisionsDebugMode YES',
  '--practice=false',
])('%s asks for nothing', (line) => {
  expect(read(line)).toBeNull();
});

test.each([
  ['--language pt', { language: 'pt' }],
  ['--lang pt', { language: 'pt' }],
  ['--language pt-BR', { language: 'pt' }],
  ['--language=en_US --length 7', { language: 'en', length: 7 }],
  ['--Language=DE —game reverse', { language: 'de', game: 'reverse' }],
  ['--game liar hard --practise', { game: 'liar-hard', practice: true }],
  ['--game boards-16 . --practice=true', { game: 'boards-16', practice: true }],
  ['--practice no --game sprint', { game: 'sprint' }],
  ['--word crane plumb', { words: ['crane', 'plumb'] }],
  ['--word Straße,Kaffees --word brücken', { words: ['Straße', 'Kaffees', 'brücken'] }],
  ['--list week.csv --game duo', { game: 'duo', list: WEEK }],
  ['. week.csv', { list: WEEK }],
  [
    'letrap://play?game=quad&lang=pt&length=6&practice.',
    { language: 'pt', game: 'quad', length: 6, practice: true },
  ],
  ['LETRAP://play/?word=a%C3%A7%C3%B5es&amp;game=evasive', { game: 'evasive', words: ['ações'] }],
  ['--game duo letrap://play?practice', { game: 'duo', practice: true }],
])('%s', (line, expected) => {
  expect(read(line)).toEqual({ practice: false, ...expected });
});

test.each([`. --no-sandbox ${CODE}`, CODE.replaceAll('-', ' '), `letrap://challenge/${CODE}/`])(
  '%s opens',
  (line) => {
    expect(decodeCode(read(line).code).challenge).toMatchObject({
      game: 'liar',
      seed: 2026,
      answers: ['acoes'],
    });
  },
);

test.each([
  ['--language nl', 'bad-language', 'nl'],
  ['--game chess', 'bad-game', 'chess'],
  ['--game duo --game quad', 'bad-game', 'duo quad'],
  ['--length 9', 'bad-length', '9'],
  ['--game', 'no-value', '--game'],
  ['--list --practice', 'no-value', '--list'],
  ['--gmae duo', 'not-understood', '--gmae'],
  ['--liar-hard', 'not-understood', '--liar-hard'],
  ['--word-length=6', 'not-understood', '--word-length'],
  ['--practice=maybe', 'not-understood', '--practice=maybe'],
  ['. --no-sandbox liar', 'not-understood', 'liar'],
  ['--language pt reverse', 'not-understood', 'reverse'],
  ['--word crane,planet', 'word-length', 'planet'],
  ['--length 6 --word crane', 'word-length', 'crane'],
  ['--list week.csv --length 5', 'beside-list', '--length'],
  ['--list week.csv --word crane', 'beside-list', '--word'],
  [`${CODE} --game duo`, 'beside-code', '--game'],
  ['letrap://elsewhere', 'bad-link', 'letrap://elsewhere'],
  ['letrap://play?list=week.csv', 'not-understood', 'list'],
  ['--list gone.csv', 'list-missing', 'gone.csv'],
  ['--list huge.txt', 'list-too-large', 'huge.txt'],
  ['--list /', 'list-unreadable', ''],
])('%s is refused by name', (line, code, named) => {
  const { problem } = read(line);
  expect([problem.code, problem.value ?? problem.file]).toEqual([code, named]);
});

test('a problem keeps the language that was asked for', () => {
  expect(read('--language pt --game xadrez').language).toBe('pt');
});

test('under npm, a list is found from where the command was typed', () => {
  vi.stubEnv('INIT_CWD', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(requestFromArguments(['--list', 'week.csv']).list).toEqual(WEEK);
});

test('--help names every game, and --version the version', () => {
  for (const game of PRESET_IDS) expect(textFor(['.', '--help'], '2.0.0')).toContain(game);
  expect(textFor(['--version'], '2.0.0')).toBe('Letrap 2.0.0');
  expect(textFor(['--game', 'duo', '--v=1'], '2.0.0')).toBeNull();
});

test('a link with a mistyped code keeps it, to be refused by name', () => {
  expect(decodeCode(read('letrap://challenge/LT1QQ-QQQQQ-QQQQQ').code)).toBe('mistyped');
});
