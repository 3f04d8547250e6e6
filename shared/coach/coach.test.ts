import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { everyVariant, GAMES } from '../games';
import { ReversePlay } from '../games/reverse';
import { LANGUAGES } from '../ids';
import { range, sum } from '../lists';
import { veil } from '../modifiers';
import { pick, random } from '../random';
import { lexicons, play, SEEDED, setupOf } from '../testing/harness';
import { Lexicon } from '../words/lexicon';
import { markGuess, toPattern } from '../words/marking';
import { idsOf } from '../words/word-set';
import { Coach } from './coach';
import { openingFor } from './openings';
import { PatternTable, WIN } from './patterns';
import { review } from './review';
import { Solver } from './solver';

const en = lexicons('en');
const reportOf = (table) => [...review(table.view.result.record, lexicons(table.view.language))].at(-1);
const smallLists = fc
  .integer({ min: 0, max: 2000 })
  .map(
    (id) => new Lexicon({ answers: en.keys.slice(id, id + 11), guesses: en.keys.slice(id + 11, id + 15) }),
  );

test.each([[[]], [['abjad']]] as const)('the pattern table holds the game’s own marks %j', (modifiers) => {
  const table = new PatternTable(en, modifiers);
  for (const answer of ['eerie', 'mamma', 'crane', 'glyph'].map((word) => en.idOf(word))) {
    const [start] = table.startsOf([answer]);
    const expected = en.keys.map((guess, id) =>
      id === answer ? WIN : toPattern(veil(modifiers, markGuess(guess, en.keys[answer])).marks),
    );
    expect([...table.cells.subarray(start, start + en.size)].join()).toBe(expected.join());
  }
});

test('the solver finds the optimum that trying everything finds', () => {
  fc.assert(
    fc.property(smallLists, (lexicon) => {
      const table = new PatternTable(lexicon, []);
      const fewest = (possible) =>
        Math.min(
          ...range(lexicon.size).map((guess) => {
            const groups = [...table.split(guess, possible)]
              .filter(([pattern]) => pattern !== WIN)
              .map(([, group]) => group);
            return groups[0]?.length === possible.length
              ? Infinity
              : possible.length + sum(groups.map(fewest));
          }),
        );
      const answers = range(lexicon.answerCount);
      expect(
        new Solver(table, { rules: [], modifiers: [] }, () => 15).solve(answers, lexicon.everyWord).total,
      ).toBe(fewest(answers));
    }),
    { ...SEEDED, numRuns: 12 },
  );
});

test('the survival search agrees with trying every line through the real game', () => {
  fc.assert(
    fc.property(
      smallLists,
      fc.subarray(['common-only', 'ambers-move', 'every-clue'] as const),
      (lexicon, rules) => {
        const survivors = (rounds) => {
          if (rounds[0].outcome) return rounds[0].outcome === 'survived' ? rounds.length : 0;
          return Math.max(
            ...idsOf(rounds[0].legal).map((id) => {
              const groups = {};
              for (const round of rounds)
                (groups[markGuess(lexicon.keys[id], round.answers[0]).marks.join()] ??= []).push(
                  round.guess(lexicon.keys[id]),
                );
              return sum(Object.values(groups).map(survivors));
            }),
          );
        };
        const rounds = range(11).map((id) =>
          ReversePlay.start(setupOf('reverse', lexicon.keys[id], { rules }), lexicon, 2),
        );
        const coach = new Coach(lexicon, 'reverse', { rules, modifiers: [] }, 'thorough', 2);
        expect(coach.choose(coach.look(rounds[0])).value).toBeCloseTo(survivors(rounds) / 11, 9);
      },
    ),
    { ...SEEDED, numRuns: 25 },
  );
});

describe.each(LANGUAGES)('the opening table for %s', (language) => {
  const lexicon = lexicons(language);

  test('matches the lists: run `npm run openings` after changing them', () => {
    expect(
      everyVariant().filter(({ game, ...options }) => !(openingFor(lexicon, game, options)?.guess >= 0)),
    ).toEqual([]);
  });

  test.each(['classic', 'quad', 'reverse'] as const)(
    'holds the value that the %s adviser gives today',
    (game) => {
      const setup = setupOf(game, lexicon.keys.slice(0, GAMES[game].boards).join(' '));
      const coach = new Coach(lexicon, game, setup, 'review');
      const { guess, value } = openingFor(lexicon, game, setup);
      expect(coach.adviser.weigh(coach.look(GAMES[game].start(setup, lexicon)), guess).value).toBeCloseTo(
        value,
        9,
      );
    },
  );
});

describe('a review', () => {
  test('counts answers, scores each guess and plays its own round', () => {
    const { steps, rematch } = reportOf(play('classic', 'slice').guess('crane crane spice slice'));
    expect(steps.map(({ before }) => before)).toEqual([
      en.answerCount,
      ...steps.slice(0, -1).map(({ after }) => after),
    ]);
    expect(steps[0].verdict.skill).toBeGreaterThan(90);
    expect(steps[1].verdict).toMatchObject({ skill: 0, luck: 50 });
    expect(steps[2].left).toEqual([['slice']]);
    expect(steps[3]).toMatchObject({
      after: 0,
      verdict: { skill: 99, choice: 'slice', reason: { code: 'only' } },
    });
    expect([rematch.won, rematch.steps.at(-1).word]).toEqual([true, 'slice']);
  });

  test('calls a first-guess win lucky', () => {
    expect(reportOf(play('classic', 'fuzzy').guess('fuzzy')).steps[0].verdict.luck).toBe(99);
  });

  test.each([
    ['classic', 'slice', 'twice', 'fuzzy mambo'],
    ['reverse', 'slice', 'twice', 'fuzzy mambo'],
    ['liar', 'slice', 'twice', 'fuzzy mambo'],
  ] as const)('of %s never peeks: the same marks get the same advice', (game, one, other, guesses) => {
    const advice = (answer) =>
      reportOf(play(game, answer).guess(guesses).do({ type: 'give-up' })).steps.map(
        ({ verdict, before, after }) => ({ verdict, before, after }),
      );
    expect(advice(one)).toEqual(advice(other));
  });

  test('finds where the trap closed', () => {
    const { steps, trapClosed } = reportOf(
      play('reverse', 'retch', { rules: ['common-only', 'ambers-move'] }).guess('refer retry retro'),
    );
    expect(trapClosed).toBe(1);
    expect(steps[2].verdict).toMatchObject({
      outlook: { unit: 'survival', played: 0, best: 0 },
      reason: { code: 'doomed' },
    });
  });

  test('shows Liar’s lies, and the real answer growing likelier', () => {
    const table = play('liar', 'slice', { seed: 4 }).guess('crane stomp build spice slice');
    const { steps } = reportOf(table);
    expect(steps.map(({ rows }) => rows[0])).toEqual(
      table.view.boards[0].rows.slice(0, 5).map(({ tiles }) => tiles),
    );
    expect(steps[0].answerChance).toBeGreaterThan(0);
    expect(steps[3].answerChance).toBeGreaterThan(steps[0].answerChance * 5);
  });

  test.each(['classic', 'reverse', 'liar', 'evasive'] as const)(
    'of %s copes with an answer from outside the list',
    (game) => {
      const report = reportOf(play(game, 'xylyl').guess('crane lolly xylyl'));
      expect(report.steps.filter(({ verdict }) => verdict?.skill >= 0)).toHaveLength(3);
    },
  );

  test('of Reverse with common words copes with a rare answer', () => {
    const { steps } = reportOf(
      play('reverse', 'xylyl', { rules: ['common-only'] })
        .guess('crane fuzzy')
        .do({ type: 'give-up' }),
    );
    expect(steps.map(({ verdict }) => verdict.skill >= 0)).toEqual([true, true]);
  });

  const variants = everyVariant().filter(({ modifiers }) => modifiers.every((id) => id === 'abjad'));
  test.each(variants)('of $game $rules $modifiers advises only legal words', ({ game, ...options }) => {
    const lexicon = lexicons('pt');
    const next = random(1, JSON.stringify(options) + game);
    const table = play(game, lexicon.shuffledAnswers(5).slice(0, GAMES[game].answerCount).join(' '), {
      ...options,
      language: 'pt',
    });
    const states = [];
    while (states.length < 4 && !table.view.result) {
      states.push(table.session.round.play);
      table.guess(
        pick(
          lexicon.keys.slice(0, 2000).filter((word) => !states.at(-1).refuse?.(word)),
          next,
        ),
      );
    }
    const { steps, rematch } = reportOf(table.do({ type: 'give-up' }));
    const keyOf = (word) => lexicon.keys[lexicon.spellings.indexOf(word)];
    steps.forEach(({ verdict }, turn) => {
      expect(states[turn].refuse?.(keyOf(verdict.choice)) ?? null).toBeNull();
      for (const score of [verdict.skill, verdict.luck]) expect(range(100)).toContain(score);
    });
    rematch.steps.reduce((state, { word }) => {
      expect(state.refuse?.(keyOf(word)) ?? null).toBeNull();
      return state.guess(keyOf(word), 0);
    }, states[0]);
  });
});
