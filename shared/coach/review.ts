/** Reviews a finished round, reporting as it goes. */
import { challengeOf } from '../challenge';
import type { FinishedRound, Move, Setup } from '../formats';
import { GAMES } from '../games';
import type { Play, Scene } from '../games/game';
import { sum } from '../lists';
import { advance, isWin, veiledScene } from '../round/round';
import { tilesOf } from '../view/board';
import type { Lexicon } from '../words/lexicon';
import { toPattern } from '../words/marking';
import { has } from '../words/word-set';
import { Coach } from './coach';
import { WIN } from './patterns';
import type { Position } from './position';
import type { Report, Step } from './report';
import { judge } from './verdict';

/** Up to this many possible answers are named. */
const FEW = 8;
/** The coach's pace in its own round, where there is a clock. */
const PACE_MS = 6000;

interface Turn {
  index: number;
  word: string;
  before: Position;
  after: Position;
}

function replay(coach: Coach, start: Play, moves: readonly Move[]): { turns: Turn[]; end: Play } {
  const turns: Turn[] = [];
  const end = moves.reduce((play, move) => {
    const next = advance(play, move);
    if ('word' in move)
      turns.push({
        index: turns.length,
        word: move.word,
        before: coach.look(play, move.at),
        after: coach.look(next, move.at),
      });
    return next;
  }, start);
  return { turns, end };
}

function possibleIn(coach: Coach, position: Position): number[][] {
  const beliefs = position.boards.length > 0 ? coach.adviser.beliefs?.(position) : undefined;
  return beliefs ? [[...beliefs.keys()]] : position.boards.map(({ possible }) => possible);
}

/** `truth` is the round as it stands once over, with every lie known. */
function stepOf(coach: Coach, { index, word, before, after }: Turn, truth: Scene): Step {
  const { lexicon } = coach;
  const rows = before.boards.map((board) => truth.boards[board.index][index]);
  const left = rows.every((row) => row.solves) ? [] : possibleIn(coach, after);
  const count = (boards: number[][]): number => sum(boards.map(({ length }) => length));
  const names = (ids: number[]): string[] =>
    ids.filter((id) => !has(lexicon.unlisted, id)).map((id) => lexicon.spellings[id]);
  return {
    rows: rows.map((row) => tilesOf(lexicon, row)),
    word: lexicon.spell(word),
    before: count(possibleIn(coach, before)),
    after: count(left),
    left: left
      .filter(({ length }) => length <= FEW)
      .map(names)
      .filter(({ length }) => length > 0),
    answerChance: null,
    verdict: null,
  };
}

/** The coach plays the same round, until it ends or the coach has met as many words as the player. */
function rematch(coach: Coach, setup: Setup): Report['rematch'] {
  const start = GAMES[setup.game].start(
    { ...setup, answers: GAMES[setup.game].answerCount > 0 ? setup.answers : challengeOf(setup).answers },
    coach.lexicon,
  );
  const moves: Move[] = [];
  let play = start;
  const isAhead = (): boolean =>
    play.answers.length > Math.max(setup.answers.length, GAMES[setup.game].boards);
  for (let at = PACE_MS; !play.outcome && !isAhead() && at < (play.deadline ?? Infinity); at += PACE_MS) {
    const position = coach.look(play, at);
    if (position.boards.some(({ possible }) => possible.length === 0)) return null;
    moves.push({ word: coach.lexicon.keys[coach.choose(position).guess], at });
    play = advance(play, moves[moves.length - 1]);
  }
  const truth = veiledScene(play, setup.modifiers, 0, 'lost');
  const steps = replay(coach, start, moves).turns.map((turn) => stepOf(coach, turn, truth));
  return {
    steps,
    won: isWin(play.outcome) || play.answers.length > start.answers.length,
  };
}

/** Yields the counts at once, then each verdict from the last guess back, since early ones take longest. */
export function* review({ setup, moves, result }: FinishedRound, lexicon: Lexicon): Generator<Report> {
  const coach = new Coach(lexicon, setup.game, setup, 'review');
  const { turns, end } = replay(coach, GAMES[setup.game].start(setup, lexicon), moves);
  const truth = veiledScene(end, setup.modifiers, 0, result.outcome);

  const steps = turns.map((turn): Step => {
    const step = stepOf(coach, turn, truth);
    const solvedBefore = truth.boards[0].slice(0, turn.index).filter((row) => row.solves).length;
    const beliefs = step.after > 0 ? coach.adviser.beliefs?.(turn.after) : undefined;
    return {
      ...step,
      answerChance: beliefs ? (beliefs.get(lexicon.idOf(end.answers[solvedBefore])) ?? 0) : null,
    };
  });
  let report: Report = { steps, trapClosed: null, rematch: null, progress: 0 };
  yield report;

  for (const { index, word, before } of turns.toReversed()) {
    const guess = lexicon.idOf(word);
    // A word that has since left the lists cannot be weighed.
    if (guess < 0 || before.boards.some(({ possible }) => possible.length === 0)) continue;
    const patterns = before.boards
      .map((board) => truth.boards[board.index][index])
      .map((row) => (row.solves ? WIN : toPattern(row.marks)));
    const { isDoomed, ...verdict } = judge(coach, before, guess, patterns);
    yield (report = {
      ...report,
      steps: report.steps.with(index, { ...steps[index], verdict }),
      trapClosed: isDoomed && !result.won ? index : report.trapClosed,
      progress: (turns.length - index) / (turns.length + 1),
    });
  }
  yield { ...report, rematch: rematch(coach, setup), progress: 1 };
}
