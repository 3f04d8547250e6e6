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
import { PACE_MS } from './position';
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

const takeBack = (play) => play.move({ type: 'take-back', at: 0 });
const canTakeBack = (play) => play.state.undo && play.show().figures.takeBacksLeft > 0;

/** Counts the wins among some rounds that look alike, by trying every move through the game. */
function bruteForce(keys) {
  const known = new Map();
  function winsWith(plays, key) {
    const groups = new Map();
    let wins = 0;
    for (const next of plays.map((play) => play.guess(key))) {
      if (next.outcome) wins += Number(isWin(next.outcome));
      else remembered(groups, sightOf(next), () => []).push(next);
    }
    return wins + sum([...groups.values()].map(mostWins));
  }
  function mostWins(plays) {
    const [{ state }] = plays;
    const dealt = plays.map((play) => play.state.answers.map(({ key }) => key));
    return remembered(known, `${state.takenBack} ${state.rows.map(({ key }) => key)} ${dealt}`, () => {
      let best = canTakeBack(plays[0]) ? mostWins(plays.map(takeBack)) : 0;
      for (const word of keys)
        if (best < plays.length && !plays[0].refuseWord(word)) best = Math.max(best, winsWith(plays, word));
      return best;
    });
  }
  return { winsWith, mostWins };
}

/** Holds the coach to the true chance of each legal word. Says whether some word was worse than the best. */
function check(coach, moment, chances: Map<string, number>, retreat?: number) {
  const { lexicon } = coach.tools.table;
  const position = coach.observer.look(moment);
  const thought = coach.think(position);
  const best = Math.max(...chances.values());
  expect(thought.isPlayedOut).toBe(true);
  expect(chances.get(lexicon.keys[coach.choose(moment)])).toBeCloseTo(best, 9);
  if (retreat !== undefined) expect(thought.takingBack()).toBeCloseTo(retreat, 9);
  if (retreat > best) expect(coach.takesBack(moment)).toBe(true);
  for (const [key, chance] of chances) {
    expect(thought.rate(lexicon.idOf(key)).win).toBeCloseTo(chance, 9);
    const { verdict } = judge(
      coach,
      moment,
      key,
      position.boards.map(() => 0),
    );
    if (best === 0 && !retreat) expect(verdict).toBe('already-lost');
    else if (chance < Math.max(best, retreat ?? 0) - 1e-8) expect(verdict.skill).toBeLessThan(99);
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
      name: 'two boards in turn, with rows to spare',
      parts: { ...PRESETS.duo, order: 'in-turn' },
      answers: 8,
      rows: [3, 4],
      runs: 20,
      opened: true,
    },
    { name: 'four boards in turn', parts: PRESETS.sequence, answers: 5, rows: [4], runs: 15, opened: true },
    {
      name: 'Reverse with take-backs',
      parts: PRESETS.reverse,
      rules: ['ambers-move', 'take-backs'],
      answers: 7,
      rows: [1, 2, 3],
      runs: 300,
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
      const terms = { ...deal.terms, rows: played + pick(rows, next), takebacks: 1 + (seed % 3) };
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
      // Boards that are all on show are played out only once they are nearly solved.
      const { boards } = coach.observer.look(moment);
      if (boards.reduce((cases, { possible }) => cases * possible.length, 1) > 250) return false;
      const { winsWith, mostWins } = bruteForce(keys);
      const legal = keys.filter((key) => !plays[0].refuseWord(key));
      return check(
        coach,
        moment,
        new Map(legal.map((key) => [key, winsWith(plays, key) / plays.length])),
        canTakeBack(plays[0]) ? mostWins(plays.map(takeBack)) / plays.length : undefined,
      );
    });
    expect(telling.length).toBeGreaterThan(runs / 10);
  });

  test.each([
    { marks: 'lying', clock: 'none' },
    { marks: 'lying-hard', clock: 'none' },
    { marks: 'lying-hard', clock: 'countdown' },
  ] as const)('$marks tiles, clock: $clock', ({ marks, clock }) => {
    const slots = range(4);
    const sights = range(3 ** 4).map((pattern) => toMarks(pattern, 4));
    const telling = range(100).filter((seed) => {
      const next = random(seed, 'position');
      const lexicon = madeUp(seed, [5, 1, 1], 4, LETTERS);
      const answers = lexicon.keys.slice(0, 5);
      const { spec, deal } = setupOf({ ...PRESETS.classic, marks, clock }, [pick(answers, next)], 4);
      const rows = pick([1, 2, 3], next);
      const terms = { ...deal.terms, rows: rows + 1 };
      const [deadline, lasting] = [terms.seconds, terms.lasting].map((seconds = Infinity) => seconds * 1000);
      const truthsOf = (key) => answers.map((answer) => markGuess(key, answer).marks);
      const known = new Map();
      const seenAfter = (weights, key, shown) =>
        remembered(known, key + shown, () =>
          truthsOf(key).map((truth, at) =>
            answers[at] === key ? 0 : lieChance(truth, shown, slots, terms.odds),
          ),
        ).map((chance, index) => chance * weights[index]);

      /** `lying` are the guesses that are not corrected yet, each with the time when it will be. */
      const chanceWith = (weights, key, left, at, lying) => {
        const later = [...lying, [key, at + lasting]];
        const after = (shown) => bestOf(seenAfter(weights, key, shown), left - 1, at + PACE_MS, later);
        return (weights[answers.indexOf(key)] ?? 0) + (left === 1 ? 0 : sum(sights.map(after)));
      };
      const waiting = (weights, left, at, [[key, due], ...lying]) => {
        const truths = truthsOf(key).map(String);
        const partOf = (truth) => weights.map((weight, index) => (truths[index] === truth ? weight : 0));
        return sum(
          [...new Set(truths)].map((truth) => bestOf(partOf(truth), left, Math.max(at, due), lying)),
        );
      };
      const bests = new Map();
      const bestOf = (weights, left, at, lying) => {
        if (at >= deadline) return 0;
        const inTime = Math.min(left, Math.ceil((deadline - at) / PACE_MS));
        if (weights.filter(Boolean).length <= inTime) return sum(weights);
        const due = lying.filter(([, time]) => time < deadline);
        if (left === 1 && due.length === 0) return Math.max(...weights);
        return remembered(bests, [weights, left, at, due].join(), () =>
          Math.max(
            due.length > 0 ? waiting(weights, left, at, due) : 0,
            ...lexicon.keys.map((key) => chanceWith(weights, key, left, at, due)),
          ),
        );
      };

      const play = Play.start({ spec, deal: { ...deal, seed, terms }, streak: 0 }, lexicon).guess(
        pick(lexicon.keys, next),
      );
      if (play.outcome) return false;
      const at = pick([6000, 18_000, 27_000], next);
      const [row] = play.show(at).boards[0].rows;
      const weights = seenAfter(
        answers.map(() => 1),
        row.key,
        row.marks,
      );
      const chances = new Map(
        lexicon.keys.map((key) => [
          key,
          chanceWith(weights, key, rows, at, [[row.key, lasting]]) / sum(weights),
        ]),
      );
      return check(new Coach(lexicon, spec, terms), { play, at }, chances);
    });
    expect(telling.length).toBeGreaterThan(30);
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
