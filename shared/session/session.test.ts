import { describe, expect, test } from 'vitest';
import { commandFor, isEnabled, COMMAND_IDS } from '../commands';
import { GAMES } from '../games';
import { GAME_IDS } from '../ids';
import { range } from '../lists';
import { dailyAnswers } from '../round/daily';
import { toSaved, unplayed } from '../round/round';
import { lexicons, play, setupOf, Table } from '../testing/harness';
import { viewOf } from '../view/view';
import { deal, findLeft, findUnfinished, NO_PAST } from './deal';

const run = (table, id) => table.do(commandFor(id).intent(viewOf(table.session)));
const place = { language: 'en', game: 'classic' } as const;
const lexicon = lexicons('en');

describe('rules and modifiers', () => {
  test('apply at once before the first guess, keeping what is typed', () => {
    const table = play('classic', 'slice', { kind: 'practice' }).type('cr');
    run(run(table, 'rule.keep-found'), 'modifier.abjad');
    expect(table.view).toMatchObject({ rules: ['keep-found'], modifiers: ['abjad'], waiting: null });
    expect(table.text(0)).toBe('cr___');
  });

  test('wait for the next round after it, and say so', () => {
    const table = run(play('classic', 'slice', { kind: 'practice' }).guess('crane'), 'rule.every-clue');
    expect([table.view.rules, table.cues]).toEqual([[], [{ type: 'waiting' }]]);
    expect(
      deal(table.session, { ...place, kind: 'practice' }, lexicon, NO_PAST, { id: 'a', seed: 1 }).setup.rules,
    ).toEqual(['every-clue']);
  });

  test('of a challenge are shown on the menu, disabled', () => {
    const view = viewOf(play('classic', 'slice', { modifiers: ['abjad'] }).session);
    expect([
      commandFor('modifier.abjad').checked(view),
      isEnabled('modifier.abjad', view),
      isEnabled('rule.keep-found', view),
    ]).toEqual([true, false, false]);
  });

  test('never change a challenge', () => {
    expect(run(play('classic', 'slice'), 'modifier.abjad').view.modifiers).toEqual([]);
  });

  test('are disabled where a game does not have them', () => {
    const enabled = (game) =>
      COMMAND_IDS.filter(
        (id) =>
          /^(rule|modifier)\./.test(id) &&
          isEnabled(id, viewOf(play(game, 'slice', { kind: 'practice' }).session)),
      );
    expect(enabled('reverse')).toEqual([
      'rule.every-clue',
      'rule.common-only',
      'rule.ambers-move',
      'modifier.flashlight',
      'modifier.scramble',
    ]);
    expect(enabled('liar')).toEqual(['modifier.flashlight', 'modifier.scramble', 'modifier.abjad']);
  });
});

test('a round is assisted once the count or pool has been in view, except in Reverse', () => {
  const table = play('classic', 'slice');
  run(run(table, 'view.pool'), 'view.pool').guess('crane');
  expect(table.view.assisted).toBe(false);
  expect(run(run(table, 'view.count'), 'view.count').guess('slice').view.assisted).toBe(true);
  expect(run(play('classic', 'slice').guess('slice'), 'view.pool').view.assisted).toBe(false);
  expect(play('reverse', 'slice').guess('crane').view).toMatchObject({
    assisted: false,
    aids: { count: true, pool: true },
  });
});

test('rules are shown before the first round only, and typing closes them without losing the letter', () => {
  const table = play('classic', 'slice', {}, { learned: [] });
  expect(table.session.dialog).toBe('rules');
  expect(table.type('c').text(0)).toBe('c____');
  expect(table.restart().session.dialog).toBeNull();
});

test('leaving a round parks it, and coming back finds it as it was', () => {
  const table = play('classic', 'slice', { kind: 'practice' }).guess('crane').type('st');
  table
    .do({ type: 'open', round: unplayed(setupOf('reverse', 'stomp', { id: 'other', kind: 'practice' })) })
    .restart();
  expect(findUnfinished(table.session, { ...place, kind: 'practice' })).toBe(findLeft(table.session, place));
  table.do({ type: 'open', round: findLeft(table.session, place) });
  expect([table.text(0), table.text(1), table.session.parked.map(({ setup }) => setup.id)]).toEqual([
    'crane',
    'st___',
    ['other'],
  ]);
});

test('looking at a past round does not displace the one in progress', () => {
  const past = toSaved(
    play('classic', 'crane', { id: 'past', kind: 'daily', day: 3 }).guess('crane').session.round,
  );
  const table = play('classic', 'slice', { kind: 'practice' })
    .guess('crane')
    .do({ type: 'open', round: past, isVisit: true })
    .restart();
  expect(findLeft(table.session, place).setup.id).toBe('round');
});

test('a daily begun before midnight is finished as that day’s', () => {
  const table = new Table(null);
  const { today } = table.session;
  const round = deal(table.session, { ...place, kind: 'daily', day: today }, lexicon, NO_PAST, {
    id: 'a',
    seed: 1,
  });
  table.do({ type: 'open', round }).guess('fuzzy');
  table.now += 13 * 3_600_000;
  table.guess(round.setup.answers[0]);
  expect(table.session.today).toBe(today + 1);
  expect(table.view.result.record.setup).toMatchObject({ kind: 'daily', day: today });
});

test('a daily is the same for everyone, and a past one is the archive’s', () => {
  const { session } = new Table(null);
  const dealt = (day, seed) =>
    deal(
      session,
      { language: 'en', game: 'liar', kind: 'daily', day },
      lexicon,
      { ...NO_PAST, streak: 3 },
      { id: 'a', seed },
    ).setup;
  expect(dealt(session.today, 1)).toEqual(dealt(session.today, 2));
  expect([dealt(session.today, 1), dealt(5, 1)]).toMatchObject([
    { kind: 'daily', streak: 3 },
    { kind: 'archive', streak: 0, day: 5 },
  ]);
});

test('practice avoids answers already met and today’s dailies, and never runs out', () => {
  const { session } = new Table(null);
  const all = lexicon.keys.slice(0, lexicon.answerCount);
  const dailies = GAME_IDS.flatMap((game) =>
    dailyAnswers(lexicon, game, GAMES[game].answerCount, session.today),
  );
  const dealt = (met, seed) =>
    deal(session, { ...place, kind: 'practice' }, lexicon, { ...NO_PAST, met }, { id: 'a', seed }).setup
      .answers[0];
  const unmet = all.filter((word) => !dailies.includes(word)).slice(0, 3);
  for (const seed of range(20)) {
    expect(unmet).toContain(
      dealt(
        all.filter((word) => !unmet.includes(word) && !dailies.includes(word)),
        seed,
      ),
    );
    expect(all.indexOf(dealt(all, seed))).toBeLessThan(all.length * 0.51);
  }
});
