/** What each cue puts on the message line, or says to a screen reader. */
import type { Refusal } from '../rules/scene';
import type { Cue } from '../view/cues';
import type { ResultView, RoundView } from '../view/round-view';
import { toCapitals } from '../words/alphabet';
import type { Strings } from '.';
import { sentence } from './format';
import { boardLabel, headline, inCapitals, rowLabel, tileLabel } from './phrases';

/** More boards or words than this are counted rather than named. */
const MOST_NAMED = 4;

export function messageFor(cue: Cue, round: RoundView, t: Strings): string | null {
  switch (cue.type) {
    case 'refusal':
      return sentence<Refusal>(t.refusals, inCapitals(cue.reason, round.alphabet));
    case 'waiting':
      return t.waiting;
    case 'next-word':
      return t.nextWord;
    case 'take-back':
      return t.takeBacks.done;
    default:
      return null;
  }
}

function dodgeText({ from, to }: { from: number; to: number }, t: Strings): string {
  return to === 1 ? t.chase.cornered : to === from ? t.chase.unmoved : t.chase.dodged(from, to);
}

function aboutBoard({ boards, alphabet, result }: RoundView, board: number, t: Strings): string {
  return boardLabel(boards[board], board, alphabet, result, t);
}

function boardsSpeech(
  { solved, gained, uncovered, picked }: Cue & { type: 'boards' },
  round: RoundView,
  t: Strings,
): string[] {
  const numbers = (boards: number[]): string[] => boards.map((board) => String(board + 1));
  const { boards, figures, hasDigests } = round;
  const next = boards.length > MOST_NAMED ? picked : uncovered;
  const progress =
    gained.length > MOST_NAMED ? t.speech.gainedMany(gained.length) : t.speech.gained(numbers(gained));
  return [
    ...(solved.length > 0
      ? [t.speech.solved(numbers(solved)), `${t.boards.solved(figures.solved ?? 0, boards.length)}.`]
      : []),
    ...(hasDigests && gained.length > 0 ? [progress] : []),
    ...(boards.length > MOST_NAMED ? [`${t.boards.spare(figures.spare ?? 0)}.`] : []),
    ...(next === null ? [] : [`${aboutBoard(round, next, t)}.`]),
  ];
}

function endSpeech(result: ResultView, t: Strings): string[] {
  const { answers, score } = result;
  const missed = answers.filter(({ found }) => !found).map(({ headword }) => headword);
  const words =
    answers.length <= MOST_NAMED
      ? t.result.answers(answers.map(({ headword }) => headword))
      : missed.length > 0 && t.result.missed(missed);
  return [
    `${headline(result, t)}.`,
    ...(result.feeling === 'escape' ? [t.result.closeCall] : []),
    ...(words ? [words] : []),
    ...(score === undefined ? [] : [`${t.points(score)}.`]),
  ];
}

/** For a cue that puts nothing on the message line. Of many boards, only the one in focus is read out. */
export function speechFor(cue: Cue, round: RoundView, t: Strings): string | null {
  const onBoard = (board: number): string => (round.boards.length > 1 ? `${t.board(board + 1)}: ` : '');
  switch (cue.type) {
    case 'guess':
      return cue.rows
        .filter(({ board }) => round.boards.length <= MOST_NAMED || board === cue.focus)
        .map(({ board, row }) => `${onBoard(board)}${rowLabel(row.tiles, round, t)}.`)
        .join(' ');
    case 'boards':
      return boardsSpeech(cue, round, t).join(' ');
    case 'pick':
      return `${aboutBoard(round, cue.board, t)}.`;
    case 'pool':
      return cue.counts.length > MOST_NAMED ? null : `${cue.counts.map(t.wordsLeft).join('; ')}.`;
    case 'dodge':
      return `${dodgeText(cue, t)}.`;
    case 'cornered':
      return `${t.takeBacks.cornered}.`;
    case 'correction':
      return onBoard(cue.board) + t.speech.correction(cue.row + 1, cue.slot, tileLabel(cue.tile, round, t));
    case 'suspect':
      return `${tileLabel(cue.tile, round, t)}.`;
    case 'hint':
      return t.speech.hint(toCapitals(round.alphabet, cue.letter), cue.slot);
    case 'hint-ready':
      return t.speech.hintReady;
    case 'clock':
      return t.speech.secondsLeft(cue.seconds);
    case 'pause':
      return t.paused;
    case 'resume':
      return t.speech.secondsLeft(round.clock?.seconds ?? 0);
    case 'end':
      return endSpeech(cue.result, t).join(' ');
    default:
      return null;
  }
}
