import { describe, expect, test } from 'vitest';
import { range } from '../basics/collections';
import { lexicons, play, Table } from '../testing/harness';
import { PRESETS } from './presets';

const states = ({ view }) => view.boards.map(({ state }) => state).join(' ');

describe('Sequence', () => {
  const start = () => play('sequence', 'slice crane stomp build');

  test('covers each board until the one before is solved, and then shows every guess so far', () => {
    const table = start().guess('fuzzy');
    expect([states(table), table.text(0, 1), table.key('u')]).toEqual([
      'open waiting waiting waiting',
      '_____',
      ['absent'],
    ]);
    table.guess('slice');
    expect([states(table), table.text(0, 1), table.marks(1, 1), table.key('c')]).toEqual([
      'solved open waiting waiting',
      'fuzzy',
      'AAAPC',
      ['present'],
    ]);
    expect(table.said).toContain('Solved board 1. 1 of 4 solved. Board 2: E is 5th; C is 1st, 2nd, or 3rd.');
  });

  test('solves at once a board whose word was played while it was covered', () => {
    const table = start().guess('stomp crane');
    expect([states(table), table.view.figures.solved]).toEqual(['open waiting waiting waiting', 0]);
    expect(states(table.guess('slice'))).toBe('solved solved solved open');
    expect(table.guess('build').view.result).toMatchObject({ won: true, guesses: 4 });
  });
});

test('Rescue opens with two guesses that the game made, which count as rows and cannot be repeated', async () => {
  const table = await new Table().run('game.rescue');
  const { opening } = table.session.round.deal;
  expect([table.text(0, 3), table.text(1, 0), table.view.guesses, table.view.figures.spare]).toEqual([
    ...opening,
    2,
    3,
  ]);
  expect(table.guess(opening[0]).refusal).toEqual({ code: 'repeated' });
  expect(table.guess(table.answers.join(' ')).view.result).toMatchObject({ won: true, guesses: 6 });
});

test('Sprint is a run with honest marks and no hints, where a word can be played again at the next answer', () => {
  const table = play('sprint', 'slice crane').guess('stomp stomp');
  expect([table.refusal, table.marks(0), table.view.figures.hintsReady]).toEqual([
    { code: 'repeated' },
    'CAAAA',
    undefined,
  ]);
  expect(table.guess('slice stomp').view).toMatchObject({ guesses: 3, points: 700, clock: { seconds: 135 } });
  expect(table.do({ type: 'give-up' }).view.result).toMatchObject({ won: true, words: 1, score: 700 });
});

describe('many boards', () => {
  const answers = ['slice', 'crane', 'geese', ...lexicons('en').keys.slice(0, 29)];
  const start = (details = {}, settings = {}) => play('boards-32', answers.join(' '), details, settings);
  const digest = ({ view }, board) =>
    view.boards[board].digest.map(({ placed, open }) => placed.toUpperCase() || open || '_').join(' ');

  test('a digest has the letters placed, and where the others could still go', () => {
    const table = start().guess('eerie');
    expect([digest(table, 0), digest(table, 2)]).toEqual(['i i i _ E', '_ E e e E']);
    expect(digest(table.guess('lucid'), 0)).toBe('ci cil il cl E');
  });

  test('a digest forgets what Flashlight has hidden', () => {
    expect(digest(start({ modifiers: ['flashlight'] }).guess('eerie fuzzy mambo'), 0)).toBe('_ _ _ _ _');
  });

  test('the keys show the picked board, and the pick skips solved ones', () => {
    const table = start().guess('crane');
    expect([table.view.focus, table.key('c'), table.view.figures]).toEqual([
      0,
      ['present'],
      { solved: 1, spare: 5 },
    ]);
    table.do({ type: 'pick-next', by: 1 });
    expect([table.view.focus, table.key('c'), table.said]).toEqual([2, ['absent'], 'Board 3: E is 5th.']);
    expect(table.guess('geese').view.focus).toBe(3);
    expect(table.do({ type: 'pick', board: 0 }, { type: 'pick-next', by: -1 }).view.focus).toBe(31);
  });

  test('a full row shows which boards it could solve', () => {
    const { boards } = start().guess('crane').type('twice').view;
    expect(boards.slice(0, 3).map(({ fits }) => fits)).toEqual([true, false, false]);
  });

  test('known letters are ghosts in the row and solved boards hide, each by choice', () => {
    const ghosts = ({ view }) => view.boards[0].rows[1].tiles.map(({ ghost }) => ghost ?? '_').join('');
    const [usual, other] = [start(), start({}, { ghosts: false, hideSolved: true })].map((table) =>
      table.guess('crane'),
    );
    expect([
      ghosts(usual),
      usual.view.boards[1].isHidden,
      ghosts(other),
      other.view.boards[1].isHidden,
    ]).toEqual(['____e', false, '_____', true]);
  });

  test('a row that its ghosts fill plays, unless what is typed goes against them', () => {
    const table = start().guess('slick twice');
    expect(table.type('b').do({ type: 'submit' }).refusal).toEqual({ code: 'short' });
    expect(table.do({ type: 'erase' }, { type: 'submit' }).view.boards[0].solution).toEqual({
      spelling: 'slice',
      guess: 3,
    });
  });

  test('a screen reader hears what changed, and one row', () => {
    expect(start().guess('crane').said).toMatch(
      /^Board 1: C, elsewhere; [^.]+\. Solved board 2\. 1 of 32 solved\. New letters placed on \d+ boards\. 5 guesses to spare\.$/,
    );
  });
});

test('two boards tell their own lies, which without a clock stand until the board is solved', () => {
  const game = { ...PRESETS.duo, marks: 'lying' } as const;
  const tables = range(40).map((seed) => play(game, 'slice spice', { seed }).guess('crane').wait(100));
  const table = tables.find(
    (one) =>
      one.marks(0, 0) !== 'PAAAC' && one.marks(0, 1) !== 'PAAAC' && one.marks(0, 0) !== one.marks(0, 1),
  );
  const lie = table.marks(0, 1);
  expect([table.guess('slice').marks(0, 0), table.marks(0, 1)]).toEqual(['PAAAC', lie]);
});

test('untimed practice has hints, for the picked board, which mark the round assisted', () => {
  expect(play('classic', 'slice', { kind: 'daily' }).do({ type: 'hint' }).session.round.moves).toEqual([]);
  const table = play('duo', 'slice crane', { kind: 'practice' }, { ghosts: false }).do(
    { type: 'pick', board: 1 },
    { type: 'hint' },
  );
  const [{ slot, letter }] = table.cues;
  expect([letter, table.view.assisted]).toEqual(['crane'[slot], true]);
  expect(table.view.boards.map(({ rows }) => rows[0].tiles[slot].ghost)).toEqual([undefined, letter]);
});
