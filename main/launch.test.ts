import { expect, test } from 'vitest';
import { readLaunch } from '../shared/launch';
import { DEFAULT_SETTINGS } from '../shared/session/settings';
import { lexicons } from '../shared/testing/harness';
import { requestFromArguments } from './launch';

const read = (line) =>
  readLaunch(requestFromArguments(line.split(' ')), { settings: DEFAULT_SETTINGS, today: 7 }, 'en', lexicons);

test.each([
  ['. --no-sandbox --user-data-dir=/x', null],
  ['--language pt', { language: 'pt' }],
  ['--language=PT --game reverse', { wish: { language: 'pt', game: 'reverse', kind: 'daily', day: 7 } }],
  ['--game liar-hard --practice', { wish: { language: 'en', game: 'liar-hard', kind: 'practice' } }],
  [
    '--language pt --word AÇÕES',
    { wish: { language: 'pt', game: 'classic', kind: 'custom', answers: ['acoes'] } },
  ],
  [
    '--word crane,soare',
    { wish: { language: 'en', game: 'duo', kind: 'custom', answers: ['crane', 'soare'] } },
  ],
  [
    'letrap://play?game=quad&language=pt&practice',
    { wish: { language: 'pt', game: 'quad', kind: 'practice' } },
  ],
  [
    'LETRAP://play/?word=crane&game=evasive',
    { wish: { language: 'en', game: 'evasive', kind: 'custom', answers: ['crane'] } },
  ],
])('%s', (line, expected) => {
  expect(read(line)).toEqual(expected);
});

test.each([
  ['--language fr', { code: 'bad-language', value: 'fr' }],
  ['--game chess', { code: 'bad-game', value: 'chess' }],
  ['--game', { code: 'bad-game', value: '' }],
  ['--word zzzzz', { code: 'bad-word', value: 'zzzzz' }],
  ['--word cranes', { code: 'bad-word', value: 'cranes' }],
  ['--game duo --word crane', { code: 'word-count', least: 2, most: 2 }],
  ['--game duo --word crane,crane', { code: 'word-count' }],
  ['letrap://elsewhere', { code: 'bad-link' }],
  ['letrap://challenge/LT1QQ-QQQQQ-QQQQQ', { code: 'mistyped' }],
])('%s is refused', (line, problem) => {
  expect(read(line)).toMatchObject({ problem });
});
