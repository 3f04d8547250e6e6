import { afterEach, describe, expect, test, vi } from 'vitest';
import { GAMES } from '../games';
import { GAME_IDS } from '../ids';
import { range } from '../lists';
import { hash } from '../random';
import { lexicons } from '../testing/harness';
import { Lexicon } from '../words/lexicon';
import { monthOf, startOfDay, todayAt } from './calendar';
import { dailyAnswers } from './daily';

afterEach(() => vi.unstubAllEnvs());

describe('the calendar', () => {
  test.each([
    ['America/New_York', '2026-03-08', 23],
    ['America/New_York', '2026-11-01', 25],
    ['America/Santiago', '2026-09-06', 23],
    ['America/Santiago', '2026-04-04', 25],
  ])('changes the daily once, with the date, in %s on %s', (zone, date, hours) => {
    vi.stubEnv('TZ', zone);
    const moments = range(96 * 4).map((quarter) => Date.parse(date) + (quarter - 96) * 15 * 60_000);
    const localDate = (moment) => new Date(moment).toLocaleDateString('sv', { timeZone: zone });
    const expected = (moment) => (Date.parse(localDate(moment)) - Date.parse('2026-01-01')) / 86_400_000 + 1;
    expect(moments.map(todayAt)).toEqual(moments.map(expected));
    const day = todayAt(Date.parse(`${date}T18:00Z`));
    expect((startOfDay(day + 1).getTime() - startOfDay(day).getTime()) / 3_600_000).toBe(hours);
  });

  test('gives one date the same number in Auckland and Honolulu', () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    expect(todayAt(Date.parse('2026-07-01T00:30+12:00'))).toBe(182);
    vi.stubEnv('TZ', 'Pacific/Honolulu');
    expect(todayAt(Date.parse('2026-07-01T23:30-10:00'))).toBe(182);
  });

  test('starts at day 1, even for a clock set before it', () => {
    expect([todayAt(new Date(2026, 0, 1).getTime()), todayAt(0)]).toEqual([1, 1]);
    expect(monthOf(75, -1)).toEqual({ first: 32, length: 28 });
  });
});

describe.each(['en', 'pt'] as const)('dailies in %s', (language) => {
  const lexicon = lexicons(language);
  const on = (day, game, words = lexicon) => dailyAnswers(words, game, GAMES[game].answerCount, day);

  test('repeat nothing until the list is used up', () => {
    for (const game of GAME_IDS.filter((id) => GAMES[id].answerCount > 0)) {
      const drawn = range(lexicon.schedule.length / GAMES[game].answerCount).flatMap((index) =>
        on(index + 1, game),
      );
      expect(drawn.toSorted()).toEqual(lexicon.schedule.toSorted());
    }
  });

  test('give each game its own answers, for ten years', () => {
    const clashes = range(3650).filter((index) => {
      const words = GAME_IDS.flatMap((game) => on(index + 1, game));
      return new Set(words).size < words.length;
    });
    expect(clashes).toEqual([]);
  });

  test('move no other date when an answer is removed or added', () => {
    const [removed] = on(40, 'classic');
    const answers = [
      lexicon.keys.at(-1),
      ...lexicon.keys.slice(0, lexicon.answerCount).filter((key) => key !== removed),
    ];
    const edited = new Lexicon({ answers, guesses: [], schedule: lexicon.schedule });
    const changed = range(lexicon.schedule.length).filter(
      (index) => on(index + 1, 'classic', edited)[0] !== on(index + 1, 'classic')[0],
    );
    expect(changed).toEqual([39]);
    expect(edited.isAnswer(on(40, 'classic', edited)[0])).toBe(true);
  });

  test('are the ones that were released', () => {
    const planned = range(3000).flatMap((index) => GAME_IDS.flatMap((game) => on(index + 1, game)));
    expect(hash(0, planned.join())).toBe({ en: 4236810568, pt: 4057784659 }[language]);
  });
});
