/** Whether a round of the right shape could have been played. One that passes is safe and quick to replay. */
import { keysOf } from '../basics/collections';
import { MODE_OF, MOST_MOVES, type FinishedRound, type SavedRound } from '../round/stored';
import { hasFixedParts, PRESETS } from '../rules/presets';
import { isWin, type Move } from '../rules/setup';
import { isLying, PARTS, problemWith } from '../rules/spec';
import { isWrittenIn, toKey, type Alphabet } from '../words/alphabet';
import { alphabetOf, wordsId } from '../words/words';

type AnyRound = FinishedRound | SavedRound;
/** Gives the field that makes no sense, or null. */
type Check = (round: AnyRound, alphabet: Alphabet) => string | null;

const PART_NAMES = keysOf(PARTS);
const TEN_YEARS_MS = 3.2e11;
/**
 * Replay shuffles the answers for each word of an evasive run, and may for each guess at a word that
 * release 1.0 drew and did not note. Either way, this many would be many hours against the clock.
 */
const MOST_SHUFFLES = 1000;

const checkGame: Check = ({ game, kind, day, spec, words, deal }) => {
  if (problemWith(spec)) return 'spec';
  if (hasFixedParts(game) && PART_NAMES.some((part) => PRESETS[game][part] !== spec[part])) return 'spec';
  if (MODE_OF[kind] === 'daily' && day === 0) return 'day';
  if (deal.release && !['en-5', 'pt-5'].includes(wordsId(words))) return 'deal.release';
  const { rows, seconds, bonus, odds } = deal.terms;
  const fitsSpec =
    (seconds === undefined) === (spec.clock === 'none') &&
    (bonus === undefined) === (spec.clock !== 'run') &&
    (odds !== undefined) === isLying(spec) &&
    (rows !== undefined || spec.goal === 'find');
  return fitsSpec ? null : 'deal.terms';
};

const checkWords: Check = (round, alphabet) => {
  const { length } = round.words;
  const isWord = (word: string | undefined): boolean => {
    if (word === undefined) return true;
    if (word.length !== length) return false;
    const key = toKey(alphabet, word);
    return key.length === length && isWrittenIn(alphabet, key);
  };
  if (!round.deal.answers.every(isWord)) return 'deal.answers';
  if (round.deal.opening?.every(isWord) === false) return 'deal.opening';
  if (round.result?.answers.every(isWord) === false) return 'result.answers';
  if (
    'draft' in round &&
    (round.draft.length > length || !isWrittenIn(alphabet, round.draft.replaceAll(' ', '')))
  )
    return 'draft';
  const bad = round.moves.findIndex(
    (move) => move.type === 'guess' && !(isWord(move.word) && isWord(move.hides) && isWord(move.next)),
  );
  return bad < 0 ? null : `moves.${bad}`;
};

const checkAnswers: Check = ({ spec, deal: { answers } }, alphabet) => {
  if (answers.length === 0) return spec.marks === 'evasive' ? null : 'deal.answers';
  if (spec.clock === 'run') return answers.length <= MOST_MOVES ? null : 'deal.answers';
  const different = new Set(answers.map((word) => toKey(alphabet, word))).size;
  return answers.length === spec.boards && different === spec.boards ? null : 'deal.answers';
};

function isOffered({ spec, words, deal, moves }: AnyRound, move: Move): boolean {
  if (move.type === 'hint')
    return deal.terms.hints !== undefined && move.board < spec.boards && move.slot < words.length;
  if (move.type === 'take-back') return spec.rules.includes('take-backs');
  return move.type === 'guess' || move === moves.at(-1);
}

/** Follows the moves just far enough to know how many rows they fill and how much time they earn. */
const checkMoves: Check = (round, alphabet) => {
  const { spec, deal, moves, elapsed } = round;
  if (moves.length > MOST_MOVES) return 'moves';
  const { rows: mostRows = Infinity, seconds, bonus = 0 } = deal.terms;
  let [time, rows, solved, unnoted] = [0, deal.opening?.length ?? 0, 0, 0];
  let sought = deal.answers.at(0);
  for (const [index, move] of moves.entries()) {
    if (move.at < time || move.at > elapsed) return `moves.${index}.at`;
    time = move.at;
    rows += move.type === 'guess' ? 1 : move.type === 'take-back' ? -1 : 0;
    if (rows < 0 || rows > mostRows || !isOffered(round, move)) return `moves.${index}`;
    if (move.type !== 'guess' || spec.clock !== 'run') continue;

    const answer = move.hides ?? sought;
    if (answer === undefined && ++unnoted > (deal.release ? MOST_SHUFFLES : 0)) return `moves.${index}`;
    const isFound = answer !== undefined && toKey(alphabet, answer) === toKey(alphabet, move.word);
    if (move.next === undefined && !(spec.goal === 'find' ? isFound : rows === mostRows && !isFound))
      continue;
    sought = deal.answers.at(++solved) ?? move.next;
    if (sought === undefined && !deal.release) return `moves.${index}.next`;
    if (spec.marks === 'evasive' && solved > MOST_SHUFFLES) return 'moves';
    rows = 0;
  }
  const limit = seconds === undefined ? TEN_YEARS_MS : (seconds + bonus * (solved + unnoted)) * 1000;
  return elapsed >= 0 && elapsed <= limit ? null : 'elapsed';
};

const checkResult: Check = ({ spec, deal, moves, result }) => {
  if (!result) return null;
  const { outcome, won, guesses, answers, words = 0 } = result;
  const rows = moves.length + (deal.opening?.length ?? 0);
  if (guesses > rows) return 'result.guesses';
  if (words > rows) return 'result.words';
  if (answers.length < spec.boards || answers.length > spec.boards + rows) return 'result.answers';
  return won === isWin(outcome) || (won && words > 0) ? null : 'result.won';
};

const CHECKS = [checkGame, checkWords, checkAnswers, checkMoves, checkResult];

/** The first field of a round that makes no sense, or null if all do. */
export function senselessField(round: AnyRound): string | null {
  const alphabet = alphabetOf(round.words);
  for (const check of CHECKS) {
    const field = check(round, alphabet);
    if (field !== null) return field;
  }
  return null;
}
