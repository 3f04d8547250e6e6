import { expect, test } from 'vitest';
import { lexicons, play } from '../testing/harness';
import { Lexicon } from '../words/lexicon';
import { updateRound } from './actions';
import { restore, toSaved } from './round';

test('the cursor moves, Space leaves a blank, and later letters fill the blanks', () => {
  const table = play('classic', 'slice').type('  ice');
  expect(table.text(0)).toBe('__ice');
  expect(table.do({ type: 'submit' }).refusal).toEqual({ code: 'short' });
  expect(table.type('sp').text(0)).toBe('spice');
  expect(table.do({ type: 'step', by: -1 }).type('l').text(0)).toBe('slice');
  expect(table.do({ type: 'point', slot: 4 }, { type: 'erase' }, { type: 'erase' }).text(0)).toBe('sli__');
  expect(table.type('cexyz').do({ type: 'submit' }).view.result).toMatchObject({
    outcome: 'won',
    guesses: 1,
  });
});

test('an unknown word is cleared, costs nothing and can be brought back', () => {
  const table = play('classic', 'slice').guess('zzzzx');
  expect([table.refusal, table.text(0), table.view.guesses]).toEqual([{ code: 'unknown' }, '_____', 0]);
  expect(table.do({ type: 'recall' }).text(0)).toBe('zzzzx');
});

test('a guess shows its accents', () => {
  expect(play('classic', 'pedra', { language: 'pt' }).guess('acoes').text(0)).toBe('ações');
});

test('Scramble ignores the physical keyboard and the pool, and reshuffles after each guess', () => {
  const table = play('classic', 'slice', { modifiers: ['scramble'] });
  const order = () => table.view.keyboard.rows.join('');
  const first = order();
  expect(table.do({ type: 'letter', letter: 'a' }, { type: 'fill', word: 'crane' }).text(0)).toBe('_____');
  table.type('crane');
  expect(order()).toBe(first);
  table.do({ type: 'submit' });
  expect(order()).not.toBe(first);
  expect([...order()].sort().join('')).toBe('abcdefghijklmnopqrstuvwxyz');
});

test.each([
  ['es', 'SEÑAL', 'señal'],
  ['es', 'arbol', 'árbol'],
  ['de', 'Straße', 'strasse'],
  ['de', 'SCHÖN', 'schön'],
  ['fr', 'cœur', 'coeur'],
  ['fr', 'ÉCOLE', 'école'],
] as const)('in %s, typing %s plays %s', (language, typed, shown) => {
  const { keys } = lexicons(language, shown.length);
  expect(play('classic', keys[0], { language }).type(typed).do({ type: 'submit' }).text(0)).toBe(shown);
});

test('a language’s own letters are not their plain neighbours', () => {
  expect(play('classic', 'señal', { language: 'es' }).guess('penal').marks(0)).toBe('ACACC');
});

test('Flashlight empties older rows until the end, and keeps the key colours', () => {
  const table = play('classic', 'slice', { modifiers: ['flashlight'] }).guess('stomp crane build');
  expect([table.text(0), table.marks(0), table.text(1), table.text(2)]).toEqual([
    '_____',
    '.....',
    'crane',
    'build',
  ]);
  expect(table.key('s')).toEqual(['correct']);
  expect(table.do({ type: 'give-up' }).text(0)).toBe('stomp');
});

test('Abjad shows vowels as vowels, on tiles and keys', () => {
  const table = play('classic', 'slice', { modifiers: ['abjad'] }).guess('crane');
  expect([table.marks(0), table.key('e'), table.key('u')]).toEqual(['PAVAV', ['vowel'], ['vowel']]);
});

test.each(['classic', 'reverse', 'liar', 'evasive'] as const)(
  'a %s round opens and ends after its words have left the lists',
  (game) => {
    const saved = toSaved(play(game, 'slice').guess('crane').session.round);
    const edited = new Lexicon({
      id: 'edited',
      alphabet: lexicons('en').alphabet,
      length: 5,
      answers: ['spice', 'twice', 'juice'],
      guesses: [],
    });
    const when = { now: 0, today: 1 };
    const round = updateRound(
      updateRound(restore(saved, edited), { type: 'fill', word: 'slice' }, when),
      { type: 'submit' },
      when,
    );
    expect(round.result?.guesses).toBe(2);
  },
);
