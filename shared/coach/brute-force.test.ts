import { describe, expect, test } from 'vitest';
import { range, remembered, sum } from '../basics/collections';
import { pick, random } from '../basics/random';
import { lieChance } from '../rules/lie-odds';
import { Play } from '../rules/play';
import { PRESETS } from '../rules/presets';
import { isWin } from '../rules/setup';
import { markGuess, toMarks } from '../words/marking';
import { Coach } from './coach';
import { madeUp, setupOf } from '../testing/coach';
import { judge } from './verdict';

const LETTERS = 'abcdefghi';
const sightOf = (play) =>
  play
    .show()
    .boards.map(({ state, rows }) => state + rows.map((row) => row.marks + row.solves))
    .join();

/** Every way to deal different answers to the boards. */
const dealsOf = (keys, boards) =>
  boards === 0
    ? [[]]
    : dealsOf(keys, boards - 1).flatMap((deal) =>
        keys.filter((key) => !deal.includes(key)).map((key) => [...deal, key]),
      );

/** How many of some rounds that look alike are won by a guess and the best play after it, trying all through the game. */
function winsWith(plays, key, keys) {
  const groups = new Map();
  let wins = 0;
  for (const next of plays.map((play) => play.guess(key))) {
    if (next.outcome) wins += Number(isWin(next.outcome));
    else remembered(groups, sightOf(next), () => []).push(next);
  }
  for (const group of groups.values()) {
    let best = 0;
    for (const word of keys)
      if (best < group.length && !group[0].refuseWord(word))
        best = Math.max(best, winsWith(group, word, keys));
    wins += best;
  }
  return wins;
}

/** Holds the coach to the true chance of each legal word. Says whether some word was worse than the best. */
function check(coach, moment, chances: Map<string, number>) {
  const { lexicon } = coach.tools.table;
  const position = coach.observer.look(moment);
  const thought = coach.think(position);
  const best = Math.max(...chances.values());
  expect(chances.get(lexicon.keys[coach.choose(moment)])).toBeCloseTo(best, 9);
  for (const [key, chance] of chances) {
    expect(thought.rate(lexicon.idOf(key)).win).toBeCloseTo(chance, 9);
    const { verdict } = judge(
      coach,
      moment,
      key,
      position.boards.map(() => 0),
    );
    if (best === 0) expect(verdict).toBe('already-lost');
    else if (chance < best - 1e-8) expect(verdict.skill).toBeLessThan(99);
  }
  return Math.min(...chances.values()) < best;
}

describe('the coach’s chance of winning is that of trying everything', () => {
  test.each([
    { name: 'one board', parts: PRESETS.classic, rules: [], answers: 9, rows: [1, 2, 3], runs: 400 },
    {
      name: 'one board, without vowels',
      parts: PRESETS.classic,
      modifiers: ['abjad'],
      answers: 8,
      rows: [2, 3],
      runs: 200,
    },
    {
      name: 'Keep found letters',
      parts: PRESETS.classic,
      rules: ['keep-found'],
      answers: 9,
      rows: [2, 3, 4],
      runs: 300,
    },
    {
      name: 'Every clue binds',
      parts: PRESETS.classic,
      rules: ['every-clue'],
      answers: 9,
      rows: [2, 3, 4],
      runs: 300,
    },
    { name: 'two boards', parts: PRESETS.duo, answers: 5, rows: [2, 3], runs: 200 },
    { name: 'four boards', parts: PRESETS.quad, answers: 5, rows: [4], runs: 30, opened: true },
    {
      name: 'two boards in turn',
      parts: { ...PRESETS.duo, order: 'in-turn' },
      answers: 5,
      rows: [2, 3],
      runs: 200,
    },
    {
      name: 'Reverse',
      parts: PRESETS.reverse,
      rules: ['ambers-move'],
      answers: 7,
      rows: [1, 2, 3],
      runs: 300,
    },
    { name: 'Reverse, any amber', parts: PRESETS.reverse, rules: [], answers: 7, rows: [2, 3, 4], runs: 200 },
    {
      name: 'Reverse, every rule',
      parts: PRESETS.reverse,
      rules: ['every-clue', 'common-only', 'ambers-move'],
      answers: 12,
      rows: [2, 3],
      runs: 200,
    },
  ])('$name', ({ parts, rules, modifiers, answers, rows, runs, opened }) => {
    const telling = range(runs).filter((seed) => {
      const next = random(seed, 'position');
      const lexicon = madeUp(seed, [answers, 2, 2], 4, LETTERS);
      const { keys } = lexicon;
      const played = opened || next() < 0.5 ? 1 : 0;
      const { spec, deal } = setupOf(parts, [], 4, { rules, modifiers });
      const terms = { ...deal.terms, rows: played + pick(rows, next) };
      let plays = dealsOf(keys.slice(0, answers), spec.boards).map((dealt) =>
        Play.start({ spec, deal: { seed, terms, answers: dealt }, streak: 0 }, lexicon),
      );
      if (played) {
        const word = pick(
          keys.filter((key) => !plays[0].refuseWord(key)),
          next,
        );
        plays = plays.map((play) => play.guess(word));
        const sight = sightOf(pick(plays, next));
        plays = plays.filter((play) => sightOf(play) === sight);
      }
      if (plays[0].outcome) return false;
      const coach = new Coach(lexicon, spec, terms);
      const moment = { play: plays[0], at: 0 };
      if (!coach.think(coach.observer.look(moment)).isPlayedOut) return false;
      const legal = keys.filter((key) => !plays[0].refuseWord(key));
      return check(
        coach,
        moment,
        new Map(legal.map((key) => [key, winsWith(plays, key, keys) / plays.length])),
      );
    });
    expect(telling.length).toBeGreaterThan(runs / 10);
  });

  test.each(['lying', 'lying-hard'] as const)('%s tiles', (marks) => {
    const slots = range(4);
    const sights = range(3 ** 4).map((pattern) => toMarks(pattern, 4));
    const telling = range(150).filter((seed) => {
      const next = random(seed, 'position');
      const lexicon = madeUp(seed, [5, 1, 1], 4, LETTERS);
      const answers = lexicon.keys.slice(0, 5);
      const { spec, deal } = setupOf({ ...PRESETS.classic, marks }, [pick(answers, next)], 4);
      const rows = pick([1, 2, 2], next);
      const terms = { ...deal.terms, rows: rows + 1 };
      const known = new Map();
      const seenAfter = (weights, key, shown) =>
        remembered(known, key + shown, () =>
          answers.map((answer) =>
            answer === key ? 0 : lieChance(markGuess(key, answer).marks, shown, slots, terms.odds),
          ),
        ).map((chance, index) => chance * weights[index]);
      const chanceWith = (weights, key, left) =>
        (weights[answers.indexOf(key)] ?? 0) +
        (left === 1 ? 0 : sum(sights.map((shown) => bestOf(seenAfter(weights, key, shown), left - 1))));
      const bestOf = (weights, left) =>
        Math.max(...(left === 1 ? weights : lexicon.keys.map((key) => chanceWith(weights, key, left))));

      const play = Play.start({ spec, deal: { ...deal, seed, terms }, streak: 0 }, lexicon).guess(
        pick(lexicon.keys, next),
      );
      if (play.outcome) return false;
      const [row] = play.show().boards[0].rows;
      const weights = seenAfter(
        answers.map(() => 1),
        row.key,
        row.marks,
      );
      const chances = new Map(
        lexicon.keys.map((key) => [key, chanceWith(weights, key, rows) / sum(weights)]),
      );
      return check(new Coach(lexicon, spec, terms), { play, at: 0 }, chances);
    });
    expect(telling.length).toBeGreaterThan(50);
  });
});

test('with rows to spare, it needs the fewest guesses that trying everything needs', () => {
  for (const seed of range(40)) {
    const lexicon = madeUp(seed, [9, 4], 4, LETTERS);
    const known = new Map();
    const fewest = (possible) =>
      remembered(known, possible.join(), () =>
        Math.min(
          ...lexicon.keys.map((key) => {
            const groups = new Map();
            for (const answer of possible)
              if (answer !== key)
                remembered(groups, markGuess(key, answer).marks.join(), () => []).push(answer);
            const all = [...groups.values()];
            return all[0]?.length === possible.length ? Infinity : possible.length + sum(all.map(fewest));
          }),
        ),
      );
    const setup = setupOf('classic', [lexicon.keys[0]], 4);
    const coach = new Coach(lexicon, setup.spec, setup.deal.terms, 'thorough');
    const moment = { play: Play.start(setup, lexicon), at: 0 };
    const { guesses } = coach.think(coach.observer.look(moment)).rate(coach.choose(moment));
    expect(guesses * 9).toBeCloseTo(fewest(lexicon.keys.slice(0, 9)), 9);
  }
});
