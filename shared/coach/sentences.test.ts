/** Every claim in a review, checked against the round by plain marking and the game's own refusals. */
import { expect, test } from 'vitest';
import { range, remembered, sum } from '../basics/collections';
import { pick, random } from '../basics/random';
import { sentence } from '../i18n/format';
import { lieChance } from '../rules/lie-odds';
import { unveiledSlots, veil, veiledLetters } from '../rules/modifiers';
import { Play } from '../rules/play';
import { PRESETS } from '../rules/presets';
import { specOf } from '../rules/spec';
import { LENGTHS } from '../words/languages';
import { markGuess, toPattern } from '../words/marking';
import { OTHER_ALPHABETS } from '../words/other-alphabets';
import { Coach } from './coach';
import { chooseHeadStart } from './head-start';
import { momentAfter } from './own-round';
import { PACE_MS } from './position';
import type { Cost, Reason } from './report';
import { anySpec, dealt, finished, LATIN, madeUp, randomMoves, reportOf } from '../testing/coach';
import { SENSELESS, STRINGS } from '../testing/strings';

/** What could be known before a guess, worked out the slow way. */
function factsAt({ spec, deal }, lexicon, { play, at, undone = [] }) {
  const veiled = veiledLetters(spec, lexicon.alphabet);
  const marksOf = (key, answer) =>
    key === answer ? 'win' : toPattern(veil(veiled, markGuess(key, answer)).marks);
  const chanceOf = ({ key, marks, doubtful }, answer) =>
    doubtful && key !== answer
      ? lieChance(markGuess(key, answer).marks, marks, unveiledSlots(veiled, key), deal.terms.odds)
      : Number(marksOf(key, answer) === toPattern(marks));
  const boards = play.show(at).boards.flatMap(({ rows, state, given }, index) => {
    if (state !== 'open') return [];
    const clues = [...rows.filter((row) => !row.past), ...undone];
    const weights = lexicon.keys
      .slice(0, lexicon.answerCount)
      .filter((key) => given.every((hint, slot) => hint?.kind !== 'hint' || hint.letter === key[slot]))
      .map((key) => [key, clues.reduce((weight, clue) => weight * chanceOf(clue, key), 1)])
      .filter(([, weight]) => weight > 0);
    const total = sum(weights.map(([, weight]) => weight));
    const possible = weights.map(([key]) => key);
    const groups = (key) => {
      const sizes = new Map();
      for (const answer of possible) remembered(sizes, marksOf(key, answer), () => []).push(answer);
      return [...sizes.values()].map(({ length }) => length);
    };
    return [{ index, possible, groups, chance: (key) => (new Map(weights).get(key) ?? 0) / total }];
  });
  const unsolved = play.show(at).boards.filter(({ state }) => state !== 'solved').length;
  const rowsLeft = Math.min(
    (deal.terms.rows ?? Infinity) - play.state.rows.length,
    spec.goal === 'find' ? Math.max(unsolved, Math.ceil((play.deadline - at) / PACE_MS)) : Infinity,
  );
  /** The legal words after a guess, had the answer been another. */
  const roomAfter = (key, answer) => {
    const other = Play.start({ spec, deal: { ...deal, answers: [answer], opening: [] }, streak: 0 }, lexicon);
    const last = [...play.state.rows.map((row) => row.key), key].reduce(
      (before, word) => before.guess(word),
      other,
    );
    return key === answer ? 0 : lexicon.keys.filter((word) => !last.refuseWord(word)).length;
  };
  return {
    isCovered: unsolved > boards.length,
    boards,
    rowsLeft,
    roomAfter,
    veiled,
    legal: lexicon.keys.filter((key) => !play.refuseWord(key)),
  };
}

type Checks<T extends { code: string }> = Record<T['code'], (claim, word: string, facts) => unknown>;

const on = ({ boards }, index = boards[0].index) => boards.find((board) => board.index === index);
const splits = ({ among, mightBe, largest = 1, board }, word, facts) => {
  const { possible, groups } = on(facts, board);
  const isRight = mightBe === undefined || mightBe === possible.includes(word);
  return isRight && (among ?? possible.length) === possible.length && largest === Math.max(...groups(word));
};
const isOneOf = ({ among = 1, board }, word, facts) =>
  on(facts, board).possible.includes(word) && on(facts, board).possible.length === among;

const REASONS: Checks<Reason> = {
  only: isOneOf,
  known: isOneOf,
  'might-solve': isOneOf,
  'last-row': (claim, word, facts) => facts.rowsLeft === 1 && isOneOf(claim, word, facts),
  'tells-apart': (claim, word, facts) => claim.among > 1 && splits(claim, word, facts),
  splits: (claim, word, facts) => claim.largest < claim.among && splits(claim, word, facts),
  corners: splits,
  narrows: (claim, word, facts) => claim.largest < claim.among && splits(claim, word, facts),
  safe: (_, word, facts) => !on(facts).possible.includes(word),
  'no-safe-word': (claim, word, facts) => isOneOf(claim, word, facts) && facts.legal.length === claim.among,
  'keeps-room': ({ words }, word, facts) => {
    const { possible } = on(facts);
    return (
      words === Math.round(sum(possible.map((answer) => facts.roomAfter(word, answer))) / possible.length)
    );
  },
  likely: ({ chance }, word, { boards }) =>
    chance > 0 && Math.abs(chance - Math.max(...boards.map((board) => board.chance(word)))) < 1e-9,
  'makes-sure': (_, word, { boards, rowsLeft }) =>
    rowsLeft > boards.length && boards.some(({ groups }) => groups(word).length > 1),
  checks: ({ letters }, word, { boards, veiled }) =>
    letters.length > 0 &&
    letters.every((letter) => {
      const placesIn = (key) => [...key].map((other) => other === letter).join();
      return (
        word.includes(letter) &&
        !veiled.includes(letter) &&
        boards.some(({ possible }) => new Set(possible.map(placesIn)).size > 1)
      );
    }),
};

/** The chances themselves are held to brute force elsewhere. Here they must be those of the two words named. */
const isChance = ({ played, best }, word, { rate, choice }) =>
  played < best && played === rate(word).win && best === rate(choice).win;

const COSTS: Checks<Cost> = {
  winning: isChance,
  surviving: isChance,
  unaided: ({ played, best }, word, { rate, choice }) =>
    played < best && played === 1 - rate(word).guesses && best === 1 - rate(choice).guesses,
  'take-back': ({ played, best }, word, { rate, takingBack }) =>
    played < best && played === rate(word).win && best === takingBack(),
  riskier: (_, word, { rate, choice }) => rate(word).win < rate(choice).win,
  slower: ({ guesses }, word, { rate, choice }) =>
    guesses > 0 && guesses === rate(word).guesses - rate(choice).guesses,
  'no-news': (_, word, { boards, isCovered }) =>
    !isCovered &&
    boards.every(({ groups, possible }) => groups(word).length === 1 && !possible.includes(word)),
  'no-row-to-spare': (_, word, { boards, rowsLeft }) =>
    rowsLeft === boards.length && boards.every(({ possible }) => !possible.includes(word)),
};

test('every sentence is true and can be said in every language, for any spec, length and alphabet', () => {
  const said = new Set();
  for (const seed of range(240)) {
    const next = random(seed, 'round');
    // Few specs are Reverse, and few rounds of it reach their last row, so some are made to.
    const isShortReverse = seed % 3 === 0;
    const spec = isShortReverse
      ? specOf(PRESETS.reverse, { rules: pick([[], ['common-only'], ['ambers-move', 'take-backs']], next) })
      : anySpec(next);
    const alphabet = pick([LATIN, OTHER_ALPHABETS[2]], next);
    const lexicon = madeUp(
      seed,
      [spec.boards + 20, 15, 15],
      pick(LENGTHS, next),
      alphabet.letters.slice(0, 12),
      alphabet,
    );
    const setup = dealt(spec, lexicon, seed);
    if (isShortReverse) setup.deal.terms.rows = pick([2, 3], next);
    if (spec.start === 'head-start') setup.deal.opening = chooseHeadStart(setup, lexicon);
    const round = finished(setup, lexicon, randomMoves(setup, lexicon, 10, next));
    const { steps, rematch } = reportOf(round, lexicon);
    const coach = new Coach(lexicon, spec, setup.deal.terms);
    const start = Play.start(setup, lexicon);
    let [moment, turn] = [{ play: start, at: 0 }, 0];
    for (const move of round.moves) {
      const before = { ...moment, at: move.at };
      moment = momentAfter(before, before.play.move(move), move);
      if (move.type !== 'guess') continue;
      const { verdict, word, boards, since } = steps[turn++];
      const facts = factsAt(setup, lexicon, before);
      const where = `seed ${seed}, ${word}: ${JSON.stringify(verdict)}`;
      if (!setup.deal.terms.odds)
        expect(
          boards.map((board) => board.before),
          where,
        ).toEqual(facts.boards.map(({ possible }) => possible.length));
      for (const { board, before: count, left, after } of boards) {
        const earlier = steps[turn - 2]?.boards.find((other) => other.board === board)?.after;
        if (earlier && earlier !== count) expect(since, where).not.toBeNull();
        expect(left.length, where).toBe(after <= 8 ? after : 0);
        expect(on(facts, board).possible, where).toEqual(expect.arrayContaining(left));
      }
      if (since === 'correction') expect(setup.deal.terms.lasting, where).toBeDefined();
      if (typeof verdict === 'string') {
        expect(verdict, where).toBe('already-lost');
        expect(round.result.won, where).toBe(false);
        continue;
      }
      const { choice, reason, cost, skill, luck } = verdict;
      const thought = coach.think(coach.observer.look(before));
      const rate = (key) => thought.rate(lexicon.idOf(key));
      expect(facts.legal, where).toContain(choice);
      expect(range(100), where).toEqual(expect.arrayContaining([skill, luck]));
      expect(skill === 99, where).toBe(choice === word && cost?.code !== 'take-back');
      expect(REASONS[reason.code](reason, choice, facts), where).toBe(true);
      if (cost)
        expect(COSTS[cost.code](cost, word, { ...facts, ...thought, rate, choice }), where).toBe(true);
      for (const { review } of Object.values(STRINGS)) {
        expect(sentence(review.reasons, reason), where).not.toMatch(SENSELESS);
        if (cost) expect(sentence(review.costs, cost), where).not.toMatch(SENSELESS);
      }
      said.add(reason.code).add(cost?.code);
    }
    if (!spec.rules.includes('take-backs'))
      rematch.steps.reduce((play, { word }) => {
        expect(play.refuseWord(word), `seed ${seed}`).toBeNull();
        return play.guess(word);
      }, start);
  }
  expect(Object.keys({ ...REASONS, ...COSTS }).filter((code) => !said.has(code))).toEqual([]);
});
