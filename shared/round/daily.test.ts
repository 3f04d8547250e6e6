import { afterEach, describe, expect, test, vi } from 'vitest';
import { range } from '../basics/collections';
import { hash } from '../basics/random';
import { FIRST_PRESETS, PRESET_IDS, PRESETS } from '../rules/presets';
import { answersDealt } from '../rules/terms';
import { lexicons } from '../testing/harness';
import { LANGUAGE_IDS, LENGTHS } from '../words/languages';
import { Lexicon } from '../words/lexicon';
import { monthOf, startOfDay, todayAt } from './calendar';
import { dailyDeal, placesInSchedule } from './daily';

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

const DEALT = PRESET_IDS.filter((id) => answersDealt(PRESETS[id]) > 0);
const on = (lexicon, day, game) => dailyDeal(lexicon, game, answersDealt(PRESETS[game]), day).answers;

describe.each([
  ['it', 4],
  ['de', 5],
  ['en', 8],
] as const)('dailies in %s at %i letters', (language, length) => {
  const lexicon = lexicons(language, length);
  const used = lexicon.schedule.length - (lexicon.schedule.length % 32);

  test('repeat nothing until the list is used up, and then come in other company', () => {
    for (const game of DEALT) {
      const days = used / answersDealt(PRESETS[game]);
      expect(new Set(range(days).flatMap((day) => on(lexicon, day + 1, game))).size).toBe(used);
    }
    const boards = range(200).map((day) =>
      on(lexicon, day + 1, 'boards-32')
        .sort()
        .join(),
    );
    expect(new Set(boards).size).toBe(200);
  });

  test('give each game its own answers', () => {
    const clashes = range(400).filter((day) => {
      const words = DEALT.flatMap((game) => on(lexicon, day + 1, game));
      return new Set(words).size < words.length;
    });
    expect(clashes).toEqual([]);
  });

  test('move no other date when an answer is removed or added', () => {
    const [removed] = on(lexicon, 40, 'classic');
    const kept = lexicon.spellings
      .slice(0, lexicon.answerCount)
      .filter((_, id) => lexicon.spell(lexicon.keys[id]) !== removed);
    const edited = new Lexicon({ ...lexicon, answers: [lexicon.spellings.at(-1), ...kept], unlisted: [] });
    expect(
      range(used).filter((day) => on(edited, day + 1, 'classic')[0] !== on(lexicon, day + 1, 'classic')[0]),
    ).toEqual([39]);
    expect(edited.isAnswer(edited.read(on(edited, 40, 'classic')[0]).key)).toBe(true);
  });
});

test.each(['en', 'pt'] as const)(
  'in %s the clean list takes over on day 397, with words that each game has not had',
  (language) => {
    const lexicon = lexicons(language);
    const keysOn = (days, game) =>
      days.flatMap((day) => on(lexicon, day, game)).map((word) => lexicon.read(word).key);
    for (const game of FIRST_PRESETS.filter((id) => [1, 2].includes(answersDealt(PRESETS[id])))) {
      const before = new Set(
        keysOn(
          range(396).map((day) => day + 1),
          game,
        ),
      );
      const after = keysOn(
        range(365).map((day) => day + 397),
        game,
      );
      expect(after.filter((key) => before.has(key) || !lexicon.isAnswer(key))).toEqual([]);
    }
  },
);

test.each(['en', 'pt'] as const)(
  'in %s no game deals what a game of release 1.0 has on that date',
  (language) => {
    const lexicon = lexicons(language);
    const clashes = range(396).filter((day) => {
      const words = DEALT.flatMap((game) => on(lexicon, day + 1, game)).map((word) => lexicon.read(word).key);
      return new Set(words).size < words.length;
    });
    expect(clashes).toEqual([]);
  },
);

test('the dailies are the ones that were released', () => {
  const planned = LANGUAGE_IDS.flatMap((language) =>
    LENGTHS.flatMap((length) =>
      [397, 1000].flatMap((day) =>
        DEALT.filter((game) => game !== 'twist')
          .flatMap((game) =>
            placesInSchedule(
              lexicons(language, length).schedule.length,
              game,
              answersDealt(PRESETS[game]),
              day,
            ),
          )
          .concat(lexicons(language, length).schedule),
      ),
    ),
  );
  expect(hash(0, planned.join())).toBe(2712630679);
});
