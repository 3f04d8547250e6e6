/** Sentences about the view, for the message line, labels and screen readers. */
import type { Refusal } from '../games/game';
import type { Strings } from '../i18n';
import type { Mark } from '../words/marking';
import type { RowView, TileView } from './board';
import type { Cue } from './cues';
import type { GameFacts, ResultView, RoundLabel, RoundView } from './view';

type Coded = { code: string };
/** One sentence for each code of a union, given that code's details. */
export type Sentences<T extends Coded> = { [Code in T['code']]: (detail: T & { code: Code }) => string };

export function sentence<T extends Coded>(sentences: Sentences<T>, detail: T): string {
  return sentences[detail.code as T['code']](detail);
}

export function kindName({ kind, day }: Pick<RoundLabel, 'kind' | 'day'>, t: Strings): string {
  return day > 0 ? `${t.kinds[kind]} ${t.dayNumber(day)}` : t.kinds[kind];
}

export function roundTitle(round: RoundLabel, t: Strings): string {
  return `${t.games[round.game].name} · ${kindName(round, t)}`;
}

/** The modifiers, and the rules that differ from the game's defaults. */
export function optionNames({ facts, rules, modifiers }: RoundView, t: Strings): string[] {
  const on = rules.filter((rule) => !facts.rules[rule]).map((rule) => t.rules[rule].name);
  const off = facts.rules['ambers-move'] && !rules.includes('ambers-move') ? [t.anyAmber] : [];
  return [...on, ...off, ...modifiers.map((id) => t.modifiers[id].name)];
}

function markName(mark: Mark, { mood }: GameFacts, t: Strings): string {
  return (mood === 'trap' ? t.trapMarks : t.marks)[mark];
}

export function tileLabel(
  { letter, mark, lie, suspect, ghost, hinted }: TileView,
  facts: GameFacts,
  t: Strings,
): string {
  const notes = [
    letter === '' ? t.tile.empty : letter.toUpperCase(),
    mark && markName(mark, facts, t),
    lie && t.tile.lied(markName(lie, facts, t)),
    suspect && t.tile.suspect,
    ghost && t.tile.lockedTo(ghost),
    hinted && t.tile.hint,
  ];
  return notes.filter(Boolean).join(', ');
}

export function keyLabel(
  letter: string,
  marks: readonly (Mark | null)[],
  facts: GameFacts,
  t: Strings,
): string {
  const onBoard = (board: number): string => (marks.length > 1 ? `${t.board(board + 1)} ` : '');
  return [
    letter.toUpperCase(),
    ...marks.flatMap((mark, board) => (mark ? [onBoard(board) + markName(mark, facts, t)] : [])),
  ].join(', ');
}

export function headline({ facts }: RoundView, result: ResultView, t: Strings): string {
  return result.outcome === 'won'
    ? t.wonIn(result.guesses)
    : t.outcomes[result.outcome === 'lost' && result.guesses !== facts.rows ? 'gave-up' : result.outcome];
}

function rowSpeech(row: RowView, facts: GameFacts, t: Strings): string {
  return row.tiles.map((tile) => tileLabel(tile, facts, t)).join('; ');
}

/** What a cue puts on the message line, if anything. */
export function messageFor(cue: Cue, t: Strings): string | null {
  if (cue.type === 'refusal') return sentence<Refusal>(t.refusals, cue.reason);
  if (cue.type === 'waiting') return t.waiting;
  return cue.type === 'next-word' ? t.nextWord : null;
}

/** What a screen reader says for a cue that puts nothing on the message line. */
export function speechFor(cue: Cue, round: RoundView, t: Strings): string | null {
  const { facts } = round;
  switch (cue.type) {
    case 'guess':
      return cue.rows
        .map(
          ({ board, row }) =>
            `${facts.boards > 1 ? `${t.board(board + 1)}: ` : ''}${rowSpeech(row, facts, t)}.`,
        )
        .join(' ');
    case 'pool':
      return `${cue.counts.map(t.wordsLeft).join('; ')}.`;
    case 'correction':
      return t.speech.correction(cue.row + 1, cue.slot, tileLabel(cue.tile, facts, t));
    case 'suspect':
      return `${tileLabel(cue.tile, facts, t)}.`;
    case 'hint':
      return t.speech.hint(cue.letter, cue.slot);
    case 'hint-ready':
      return t.speech.hintReady;
    case 'clock':
      return t.speech.secondsLeft(cue.seconds);
    case 'pause':
      return t.paused;
    case 'resume':
      return t.speech.secondsLeft(round.clock?.seconds ?? 0);
    case 'end': {
      const { answers, score } = cue.result;
      const points = score === undefined ? '' : ` ${t.points(score)}.`;
      return `${headline(round, cue.result, t)}. ${t.speech.answers(answers.map(({ word }) => word))}${points}`;
    }
    default:
      return null;
  }
}
