import { describe, expect, test } from 'vitest';
import { madeUpRounds } from '../../build/driver/profiles';
import { range } from '../basics/collections';
import { dayCard, dayText } from '../i18n/day-summary';
import { shareText } from '../i18n/share';
import { challengeOf, decodeCode, encodeCode } from '../records/codes';
import { tallyOf } from '../records/history';
import { senselessField } from '../records/sense';
import { dailyDeal } from '../round/daily';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import { problemWith, specKey } from '../rules/spec';
import { answersDealt } from '../rules/terms';
import { TWIST_IDS, twistOf, twistOn, TWISTS } from '../rules/twists';
import { lexicons, play, Table, WITH_AIDS } from '../testing/harness';
import { STRINGS } from '../testing/strings';
import { presetGame } from './choices';
import { lineupOf, toggledInLineup } from './lineup';

const t = STRINGS.en;
const MISSES = ['xylyl', 'qajaq', 'fuzzy', 'mimic'];
const winIn = (table, guesses) => table.guess([...MISSES.slice(0, guesses - 1), ...table.answers].join(' '));

describe('the twist', () => {
  test('goes through at least 30 different games, none with more answers than its seat', () => {
    const specs = range(TWIST_IDS.length).map((day) => twistOn(day + 1));
    expect(new Set(specs.map(specKey)).size).toBe(TWIST_IDS.length);
    expect(specs.length).toBeGreaterThanOrEqual(30);
    expect(specs.filter((spec) => problemWith(spec) || answersDealt(spec) > PRESETS.twist.boards)).toEqual(
      [],
    );
  });

  test('is its date’s game in the archive, takes words of its own, and can be stored and sent', async () => {
    const table = new Table({ modifiers: ['scramble'] });
    for (const [index, id] of TWIST_IDS.entries()) {
      const day = 12 * TWIST_IDS.length + index + 1;
      await table.go({
        type: 'round',
        request: { game: presetGame(table.session.settings, 'twist'), kind: 'daily', day },
      });
      const { record } = table.do({ type: 'give-up' }).view.result;
      expect(twistOf(record.game, record.spec)).toBe(id);
      expect(dailyDeal(lexicons('en'), 'twist', 8, day).answers).toEqual(
        expect.arrayContaining(record.deal.answers),
      );
      expect(senselessField(record)).toBeNull();
      expect(decodeCode(encodeCode({ type: 'challenge', challenge: challengeOf(record) }))).toMatchObject({
        challenge: { game: 'twist', spec: TWISTS[id] },
      });
    }
  }, 60_000);

  test('shows each day’s rules, and is practised as it is today', async () => {
    const table = await new Table().run('game.twist');
    expect(table.home.dialog).toBe('rules');
    await table.do({ type: 'give-up' }).sleep(1).run('round.new');
    expect(table.view.spec).toEqual(twistOn(table.session.today));
    expect((await table.run('home')).home.game.spec).toEqual(twistOn(table.session.today));
  });
});

test('a new player’s day follows their words, and one that they have picked keeps its own', async () => {
  const table = await new Table().run('language.pt');
  const day = () => lineupOf(table.session.settings, 1);
  const names = () => day().map(({ id, words }) => `${id} ${words.language}${words.length}`);
  const star = (id) =>
    table.do({
      type: 'settings',
      change: { lineup: toggledInLineup(day(), presetGame(table.session.settings, id)) },
    });
  expect(names()).toEqual(['classic pt5', 'duo pt5', 'reverse pt5', 'twist pt5']);
  await star('duo').run('language.es', 'length.6');
  star('classic');
  expect(names()).toEqual(['classic pt5', 'reverse pt5', 'twist pt5', 'classic es6']);
});

test('the day’s text has every daily in twelve lines, and none of their words', () => {
  const rounds = ['en', 'pt'].flatMap((language) =>
    PRESET_IDS.slice(0, 8).flatMap((game) => madeUpRounds(1, { game, language, kind: 'daily' })),
  );
  for (const count of [1, 11, 12, 16]) {
    const some = rounds.slice(0, count);
    const text = dayText(dayCard(1, some, Array(count).fill(3), t), {});
    expect(text.split('\n').length).toBeLessThanOrEqual(12);
    expect(text.match(/🔥3/gu)).toHaveLength(count);
    expect(some.flatMap(({ result }) => result.answers).filter((word) => text.includes(word))).toEqual([]);
  }
});

test('a result tells of the streak that grew or ended, and of a personal best', async () => {
  const table = new Table();
  const news = [];
  for (const guesses of [4, 5, 0, 4, 3, 3]) {
    await table.sleep(1).run('mode.daily');
    const { record } = (guesses ? winIn(table, guesses) : table.do({ type: 'give-up' })).view.result;
    const { streak, ended, isLongest, best } = await table.world.history('news', {
      ...tallyOf(record),
      id: record.id,
      day: record.day,
      begun: [],
    });
    news.push([streak - ended, isLongest && 'longest', best?.isBeaten && 'best'].filter(Boolean).join(' '));
  }
  expect(news).toEqual(['1', '2', '-2', '1', '2 best', '3 longest']);
});

test('a shared result carries the streak and the lies that were caught', () => {
  const words = 'stare cloud brine';
  const { rows } = play('liar', 'plumb', { seed: 4 }).guess(`${words} plumb`).view.boards[0];
  const lies = rows.flatMap(({ tiles }, row) =>
    tiles.flatMap(({ lie }, slot) => (lie ? [{ row, slot }] : [])),
  );
  const { view } = play('liar', 'plumb', { seed: 4 })
    .guess(words)
    .do({ type: 'suspect', ...lies[0] })
    .guess('plumb');
  expect(shareText(view, view.result, {}, t, { streak: 12 })).toMatch(
    `\nStreak 12 · Caught 1 of ${lies.length} lie`,
  );
});

describe('the long run', () => {
  const earned = async ({ world }) => (await world.history('milestones')).map(({ id }) => id);

  test('a feat needs a round that counts, played without help', async () => {
    expect(await earned(play('classic', 'crane').guess('crane'))).toEqual([]);
    const helped = play('classic', 'crane', { kind: 'practice' }, WITH_AIDS).guess('stare crane');
    expect(await earned(helped)).toEqual(['first-win']);
    expect(await earned(play('classic', 'crane', { kind: 'practice' }).guess('crane'))).toContain('in-two');
    expect(await earned(play('duo', 'crane plumb', { kind: 'practice' }).guess('crane plumb'))).toEqual([
      'first-win',
      'duo',
    ]);
  });

  test('seven days running earn a milestone, and last week runs from Monday to Sunday', async () => {
    // From Tuesday 15 June 2027, with the first Friday missed.
    const table = new Table();
    for (const day of range(11)) {
      expect(await earned(table)).not.toContain('week');
      if (day !== 3) winIn(await table.run('mode.daily'), day === 7 ? 2 : 4);
      table.sleep(1);
    }
    expect(await earned(table)).toContain('week');
    const { lastWeek, games } = await table.world.history('overview', table.sleep(2).session.today);
    expect(lastWeek).toMatchObject({
      dailies: { played: 5, wins: 5 },
      before: { played: 5 },
      best: { result: { guesses: 2 } },
    });
    expect(games).toMatchObject([{ game: 'classic', words: 'en-5', played: 10, longestStreak: 7 }]);
  });
});
