import { describe, expect, test } from 'vitest';
import { COMMAND_IDS, commandFor, isEnabled } from '../desktop/commands';
import { play, Table } from '../testing/harness';
import { update } from './update';

const practice = { kind: 'practice' } as const;

describe('rules and modifiers', () => {
  test('apply at once before the first guess, keeping what is typed', async () => {
    const table = await play('classic', 'slice', practice)
      .type('cr')
      .run('rule.keep-found', 'modifier.abjad');
    expect(table.view).toMatchObject({
      spec: { rules: ['keep-found'], modifiers: ['abjad'] },
      waiting: null,
    });
    expect(table.text(0)).toBe('cr___');
  });

  test('wait for the next round after it, and say so', async () => {
    const table = await play('classic', 'slice', practice).guess('crane').run('rule.every-clue');
    expect([table.view.spec.rules, table.cues]).toEqual([[], [{ type: 'waiting' }]]);
    expect((await table.guess('slice').run('round.new')).view.spec.rules).toEqual(['every-clue']);
  });

  test('of a challenge are shown on the menu, disabled, and never change', () => {
    const table = play('classic', 'slice', { modifiers: ['abjad'] }).do({
      type: 'settings',
      change: { modifiers: ['scramble'] },
    });
    const { home } = table;
    expect([
      commandFor('modifier.abjad').checked(home),
      isEnabled('modifier.abjad', home),
      isEnabled('rule.keep-found', home),
    ]).toEqual([true, false, false]);
    expect(table.view.spec.modifiers).toEqual(['abjad']);
  });

  test('are disabled where a game does not have them', () => {
    const enabled = (game) =>
      COMMAND_IDS.filter(
        (id) => /^(rule|modifier)\./.test(id) && isEnabled(id, play(game, 'slice', practice).home),
      );
    expect(enabled('reverse')).toEqual([
      'rule.every-clue',
      'rule.common-only',
      'rule.ambers-move',
      'rule.take-backs',
      'modifier.flashlight',
      'modifier.scramble',
    ]);
    expect(enabled('liar')).toEqual(['modifier.flashlight', 'modifier.scramble', 'modifier.abjad']);
  });
});

test('a round is assisted once the count or pool has been in view, except in Reverse', async () => {
  const table = (await play('classic', 'slice').run('view.pool', 'view.pool')).guess('crane');
  expect(table.view.assisted).toBe(false);
  expect((await table.run('view.count', 'view.count')).guess('slice').view.assisted).toBe(true);
  expect((await play('classic', 'slice').run('view.count')).guess('slice').world.rounds[0].assisted).toBe(
    true,
  );
  expect((await play('classic', 'slice').guess('slice').run('view.pool')).view.assisted).toBe(false);
  expect(play('reverse', 'slice').guess('crane').view).toMatchObject({
    assisted: false,
    aids: { count: true, pool: true },
  });
});

describe('in a narrow window', () => {
  const narrow = (game) => play(game, 'slice').do({ type: 'resize', isNarrow: true });

  test.each(['classic', 'reverse'] as const)(
    'the menu’s tick means that the pool is in view (%s)',
    async (game) => {
      const table = narrow(game);
      expect(commandFor('view.pool').checked(table.home)).toBe(false);
      expect((await table.run('view.pool')).home.isPoolInView).toBe(true);
      expect(table.type('c').home.isPoolInView).toBe(false);
    },
  );

  test.each([
    { type: 'pause', paused: true },
    { type: 'tick', ms: 90_000 },
  ] as const)('the sheet makes way on %j', async (action) => {
    const table = (await narrow('liar').guess('crane').run('view.pool')).wait(1);
    expect([table.home.isPoolInView, table.do(action).home.isPoolInView]).toEqual([true, false]);
  });
});

test('rules are shown before the first round only, and typing closes them without losing the letter', () => {
  const table = play('classic', 'slice', {}, { learned: [] });
  expect(table.session.dialog).toBe('rules');
  expect(table.type('c').text(0)).toBe('c____');
  expect(table.restart().session.dialog).toBeNull();
});

test('a finished round waits in the session until the history has it', () => {
  const session = update(play('classic', 'slice').type('slice').session, { type: 'submit' }, 0);
  expect(update(session, { type: 'date' }, 0).unfiled).toMatchObject([
    { id: 'round', result: { won: true } },
  ]);
  expect(update(session, { type: 'filed', id: 'round' }, 0).unfiled).toEqual([]);
});

test('a keyboard of another alphabet is pointed out once, and a dotless i is an I', () => {
  const table = play('classic', 'slice');
  expect(table.type('ж').said).toContain('no Ж');
  expect([table.type('λ').said, table.type('ıİÉ').text(0)]).toEqual(['', 'iie__']);
});

test('every move has its time, and a long break counts as two minutes', async () => {
  const table = (await new Table().run('round.new'))
    .guess('xylyl')
    .wait(7)
    .guess('soare')
    .wait(5000)
    .do({ type: 'give-up' });
  expect(table.view.result.record.moves.map(({ type, at }) => [type, at])).toEqual([
    ['guess', 1],
    ['guess', 7001],
    ['give-up', 127_001],
  ]);
});
