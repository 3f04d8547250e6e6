import { describe, expect, test } from 'vitest';
import { range } from '../basics/collections';
import { commandFor, isEnabled } from '../desktop/commands';
import { challengeOf, encodeCode } from '../records/codes';
import { LOCALES } from '../records/saved';
import { dailyDeal } from '../round/daily';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import { specOf } from '../rules/spec';
import { answersDealt } from '../rules/terms';
import { lexicons, Table } from '../testing/harness';
import { tallyToday } from '../view/view';
import { LANGUAGE_IDS } from '../words/languages';
import { ownGameId, presetGame } from './choices';
import { tallyFor } from './deal';
import { homeOf, reopen } from './navigation';
import { practiceAnswers } from './practice';
import { toSavedSession } from './session';

const at = (...ids) => new Table().run(...ids);
const win = (table) => table.guess(table.answers.join(' '));

function statisticsIn(table, mode = 'daily') {
  const { game } = table.home;
  return table.world.history('statistics', {
    ...tallyToday(table.home, tallyFor(game, mode)),
    parts: game.spec,
    length: 5,
  });
}

describe('parking', () => {
  test('nothing on the menu discards or rerolls a round', async () => {
    const table = (await at('round.new')).guess('xylyl').type('st');
    const { answers } = table;
    await table.run(
      'game.duo',
      'language.pt',
      'length.7',
      'game.classic',
      'mode.daily',
      'length.5',
      'language.en',
      'home',
    );
    await table.restart().run('round.new');
    expect([table.text(0), table.text(1), table.answers]).toEqual(['xylyl', 'st___', answers]);
  });

  test('letters typed in a fresh daily are there on coming back, and go with its date', async () => {
    const table = await (await at('game.classic')).type('cran').run('game.duo', 'game.classic');
    expect(table.text(0)).toBe('cran_');
    await (await table.run('home')).sleep(1).run('game.duo');
    expect(table.session.parked).toEqual([]);
  });

  test('a past round or a friend’s challenge changes neither the words nor the interface', async () => {
    const friend = win(await at('language.pt', 'length.6', 'round.new'));
    const [record] = friend.world.rounds;
    const table = (await at('round.new')).guess('xylyl');
    await table.go({ type: 'visit', round: record });
    await table.launch({ code: encodeCode({ type: 'challenge', challenge: challengeOf(record) }) });
    expect([table.answers, table.view.kind]).toEqual([friend.answers, 'challenge']);
    expect(table.session.settings).toMatchObject({ language: 'en', length: 5, locale: 'en' });
    expect((await table.run('game.classic')).text(0)).toBe('xylyl');
  });

  test('a mistyped code is named, and leaves the round on screen', async () => {
    const table = (await at('game.classic')).guess('xylyl');
    const { round } = table.session;
    await table.launch({ code: 'LT1QQ-QQQQQ-QQQQQ' });
    expect([table.problem, table.session.round]).toEqual([{ code: 'mistyped' }, round]);
  });

  test('only a round that counts in nothing can be thrown away', async () => {
    const table = (await at('game.classic')).guess('xylyl');
    await (await table.launch({ word: 'crane' })).run('home');
    table.do(...table.home.parked.map(({ id }) => ({ type: 'dismiss', id })));
    expect(table.home.parked).toMatchObject([{ kind: 'daily', lastWord: 'xylyl' }]);
  });
});

test('the interface follows the words where it can, unless it is fixed', async () => {
  const table = await at('language.pt');
  for (const language of LANGUAGE_IDS) {
    const { settings } = (await table.run('language.pt', `language.${language}`)).session;
    expect(settings).toMatchObject({ language, locale: LOCALES.includes(language) ? language : 'pt' });
  }
  expect((await table.run('interface.en', 'language.pt')).session.settings.locale).toBe('en');
  expect((await table.run('interface.words')).session.settings.locale).toBe('pt');
});

describe('dailies', () => {
  test.each(PRESET_IDS)('%s has one that is the same for everyone, and counts once', async (game) => {
    const [mine, yours] = [await at(`game.${game}`), await at('round.new', `game.${game}`, 'mode.daily')];
    expect(mine.session.round.deal).toEqual(yours.session.round.deal);
    await mine.do({ type: 'give-up' }).run('home', 'mode.daily');
    expect([mine.view.result.outcome, mine.world.rounds.length]).toEqual(['lost', 1]);
  });

  test('each language and length has its own, with its own statistics', async () => {
    const table = win(await at('game.classic'));
    await table.run('length.8');
    expect([table.answers[0].length, table.view.result, (await statisticsIn(table)).played]).toEqual([
      8,
      null,
      0,
    ]);
    expect((await table.run('length.4')).view.terms.rows).toBe(7);
  });

  test('an untouched one gives way at midnight, and a begun one is finished as that day’s', async () => {
    const table = await at('game.classic');
    const { today } = table.session;
    await table.sleep(1).go({ type: 'check-date' });
    expect(table.view.day).toBe(today + 1);
    await table.guess('xylyl').sleep(1).go({ type: 'check-date' });
    expect(win(table).view).toMatchObject({ kind: 'daily', day: today + 1, result: { won: true } });
  });

  async function afterThreeWins() {
    const table = new Table();
    for (let day = 0; day < 3; day++) win(await table.run('mode.daily')).sleep(1);
    return (await table.run('mode.daily')).guess('xylyl');
  }

  test('the streak stands while yesterday’s is still open', async () => {
    const table = (await afterThreeWins()).sleep(1);
    expect((await statisticsIn(table)).currentStreak).toBe(3);
    expect((await statisticsIn(win(table))).currentStreak).toBe(4);
  });

  test('one that is abandoned counts as unfinished, and finished days later it mends no streak', async () => {
    const table = (await afterThreeWins()).sleep(3);
    expect(await statisticsIn(table)).toMatchObject({ played: 3, unfinished: 1 });
    expect(await statisticsIn(win(table))).toMatchObject({
      wins: 4,
      unfinished: 0,
      longestStreak: 3,
      currentStreak: 0,
    });
  });

  test('a past one is the archive’s', async () => {
    const table = new Table();
    await table.go({
      type: 'round',
      request: { game: presetGame(table.session.settings, 'liar'), kind: 'daily', day: 5 },
    });
    expect(table.view).toMatchObject({ kind: 'archive', day: 5 });
  });

  test('a parked score takes the streak as it stands when the round is resumed', async () => {
    const table = (await at('game.liar')).guess('xylyl');
    const yesterday = table.view.id;
    await (await table.sleep(1).run('mode.daily')).guess('xylyl').go({ type: 'resume', id: yesterday });
    await win(table.do({ type: 'pause', paused: false })).run('mode.daily');
    expect([table.session.round.streak, table.view.stake]).toEqual([1, 450]);
  });
});

describe('the history decides whether a round is finished', () => {
  test('when an older session comes back', async () => {
    const table = (await at('game.classic')).guess('xylyl');
    const older = toSavedSession(table.session);
    table
      .do({ type: 'give-up' })
      .arrive(await reopen(homeOf(older, {}, table.world.time), older.current, table.world));
    expect([table.view.result.outcome, table.session.parked]).toEqual(['lost', []]);
  });

  test('when a daily that is open or parked here is imported', async () => {
    const elsewhere = win(await win(await at('game.classic')).run('game.duo'));
    const table = (await (await at('game.duo')).guess('xylyl').run('game.classic')).guess('xylyl');
    table.world.rounds.push(
      ...elsewhere.world.rounds.map((round) => ({ ...round, id: `their-${round.id}` })),
    );
    await table.go({ type: 'check-history' });
    expect([table.view.result.guesses, table.session.parked, table.session.unfiled]).toEqual([1, [], []]);
  });
});

describe('practice', () => {
  test('avoids answers already met and today’s dailies, and never runs out', () => {
    const lexicon = lexicons('pt');
    const all = lexicon.spellings.slice(0, lexicon.answerCount);
    const dailies = PRESET_IDS.flatMap(
      (game) => dailyDeal(lexicon, game, answersDealt(PRESETS[game]), 500).answers,
    );
    const unmet = all.filter((word) => !dailies.includes(word)).slice(0, 3);
    const met = all.filter((word) => !unmet.includes(word) && !dailies.includes(word));
    for (const seed of range(20)) {
      expect(unmet).toContain(practiceAnswers(lexicon, 1, seed, met, 500)[0]);
      expect(all.indexOf(practiceAnswers(lexicon, 1, seed, all, 500)[0])).toBeLessThan(all.length * 0.51);
    }
  });

  test('deals 32 different words from the smallest list, round after round', async () => {
    const table = await at('language.it', 'length.4', 'game.boards-32');
    for (let round = 0; round < 14; round++) {
      await table.do({ type: 'give-up' }).run('round.new');
      expect(new Set(table.answers).size).toBe(32);
    }
  });
});

describe('a game of one’s own', () => {
  const spec = specOf({ ...PRESETS.duo, marks: 'lying' }, { modifiers: ['flashlight'] });
  const game = { id: ownGameId(spec), name: 'Double bluff', spec, words: { language: 'en', length: 7 } };

  test('keeps its words, options and name from round to round, and has its own statistics', async () => {
    const table = (await new Table().go({ type: 'go', game, mode: 'practice' })).do({
      type: 'dialog',
      dialog: null,
    });
    expect(isEnabled('modifier.flashlight', table.home)).toBe(false);
    await win(table).run('round.new');
    expect(table.view).toMatchObject({
      name: 'Double bluff',
      spec,
      words: { length: 7 },
      terms: { rows: 8 },
      result: null,
    });
    expect((await statisticsIn(table, 'practice')).wins).toBe(1);
    expect((await statisticsIn(await table.run('game.duo'), 'practice')).wins).toBe(0);
  });

  test('opens in the maker when it comes as a code', async () => {
    const table = await new Table().launch({
      code: encodeCode({ type: 'game', name: game.name, spec, ...game.words }),
    });
    expect([table.session.dialog, table.session.subject]).toEqual(['maker', { game }]);
  });
});

describe('a list of one’s own', () => {
  const list = { name: 'Week 1', text: 'because: it gives a reason\nfriend\nZoltan\nwhich' };

  test('is played in order across lengths, with its clues, and then from the start', async () => {
    const table = await new Table().launch({ list });
    expect(table.view.clue).toBe('it gives a reason');
    for (let round = 0; round < 5; round++) await win(table).run('round.new');
    expect(table.world.rounds.map(({ result }) => result.answers[0])).toEqual([
      'because',
      'friend',
      'zoltan',
      'which',
      'because',
    ]);
    expect((await table.launch({ list })).session.lists).toHaveLength(1);
  });

  test('fills several boards from words of one length, or says that it cannot', async () => {
    const table = await (await new Table().launch({ list })).run('game.duo');
    expect(table.answers).toEqual(['friend', 'zoltan']);
    expect((await table.run('game.quad')).problem).toEqual({ code: 'list-too-short', needed: 4 });
  });

  test('leaves rounds that can be finished when it is gone', async () => {
    const table = await (
      await (await new Table().launch({ list })).run('game.duo')
    )
      .guess('banana')
      .run('home');
    await table.do({ type: 'lists', lists: [] }).go({ type: 'resume', id: table.home.parked[0].id });
    expect([table.guess('zoltan friend').view.result.won, table.session.settings.list]).toEqual([true, null]);
  });
});

describe('a launch', () => {
  test.each([
    [
      { language: 'pt', game: 'reverse' },
      { game: 'reverse', kind: 'daily', words: { script: { language: 'pt' } } },
    ],
    [
      { game: 'octo', length: '6', practice: true },
      { game: 'octo', kind: 'practice', words: { length: 6 } },
    ],
    [{ word: 'crane,soare' }, { game: 'duo', kind: 'custom', deal: { answers: ['crane', 'soare'] } }],
    [{ language: 'pt', word: 'AÇÕES' }, { deal: { answers: ['ações'] } }],
    [
      { language: 'de', word: 'Straße' },
      { words: { length: 7 }, deal: { answers: ['strasse'] } },
    ],
  ])('%j opens its round', async (request, round) => {
    expect((await new Table().launch(request)).session.round).toMatchObject(round);
  });

  test.each([
    [{ word: 'zzzzz' }, { code: 'bad-word', value: 'zzzzz' }],
    [{ word: 'cat' }, { code: 'bad-word', value: 'cat' }],
    [
      { game: 'duo', word: 'crane,crane' },
      { code: 'word-count', least: 2, most: 2 },
    ],
  ])('%j is refused', async (request, problem) => {
    expect((await new Table().launch(request)).problem).toMatchObject(problem);
  });

  test.each([
    [{ game: 'evasive', word: 'plumb' }, 'plumb'],
    [{ game: 'endless', word: 'crane,slice,plumb,stomp' }, 'crane slice plumb stomp'],
  ])('%j keeps its words through a challenge, and through one made from that', async (request, words) => {
    const table = await new Table().launch(request);
    for (let passed = 0; passed < 2; passed++) {
      const { record } = table.guess('crane').do({ type: 'give-up' }).view.result;
      await table.launch({ code: encodeCode({ type: 'challenge', challenge: challengeOf(record) }) });
      expect(table.session.round.deal.answers.join(' ')).toBe(words);
    }
  });
});

test('giving up is a question first, and a letter typed over it does nothing', async () => {
  const table = await at('game.liar', 'round.give-up');
  expect([table.session.dialog, table.type('a').text(0), table.view.result, table.view.stake]).toEqual([
    'give-up',
    '_____',
    null,
    250,
  ]);
  expect(commandFor('round.give-up').keys).toBeUndefined();
});
