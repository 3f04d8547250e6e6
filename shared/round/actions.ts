/** What a player, or the clock, can do to a round. */
import { range, toggled } from '../basics/collections';
import { pick, random } from '../basics/random';
import { isScrambled, rowsInSight } from '../rules/modifiers';
import { placedLetters, type Given, type Refusal, type SceneBoard } from '../rules/scene';
import { isWrittenIn, toKey } from '../words/alphabet';
import {
  BLANK,
  draftOf,
  erase,
  filledIn,
  moveTo,
  skip,
  slotFor,
  write,
  writeOver,
  type Draft,
} from './draft';
import { advance, boardInFocus, sceneOf, settle, type Now, type Round } from './round';

export type RoundAction =
  /** `letter` is as the keyboard gave it, in any case and with any accent. */
  | { type: 'letter'; letter: string; onScreen?: boolean }
  /** `ghosts` says that known letters are on show in the row, and so complete it. */
  | { type: 'submit'; ghosts?: boolean }
  | { type: 'erase' | 'skip' | 'recall' | 'hint' | 'take-back' | 'give-up' }
  | { type: 'step'; by: -1 | 1 }
  | { type: 'point'; slot: number }
  | { type: 'fill'; word: string }
  /** A `row` of -1 is the latest guess. Without a board, it is the one in focus. */
  | { type: 'suspect'; board?: number; row: number; slot: number }
  | { type: 'tick'; ms: number };

/** Without a clock, a longer wait between two keys is taken for a break. */
const LONGEST_THOUGHT_MS = 120_000;

export function refused(round: Round, reason: Refusal): Round {
  return { ...round, refusal: { serial: (round.refusal?.serial ?? 0) + 1, reason } };
}

/** The first letter starts the clock, by counting the round's first millisecond. */
function typed(round: Round, draft: Draft): Round {
  return { ...round, draft, elapsed: Math.max(1, round.elapsed) };
}

/** The letters that stand in the row being typed. A hint on one of several boards is only shown there. */
export function givenIn(round: Round): readonly (Given | null)[] {
  const { boards } = sceneOf(round);
  return boards.length === 1 ? boards[0].given : [];
}

function typeLetter(round: Round, letter: string): Round {
  const { draft, play } = round;
  const slot = slotFor(draft, givenIn(round), letter);
  const next = slot === null ? writeOver(draft, letter) : write(draft, slot, letter);
  if (!next) return round;
  const refusal = [...next.text].map((key, at) => key !== BLANK && play.refuseLetter(key, at)).find(Boolean);
  if (!refusal) return typed(round, next);
  return refused({ ...round, draft: { ...draft, slip: draft.slip ?? refusal } }, refusal);
}

function typeKey(round: Round, text: string, onScreen = false): Round {
  const { alphabet } = round.lexicon;
  const letters = toKey(alphabet, text);
  if (!isWrittenIn(alphabet, letters)) return round;
  if (!onScreen && isScrambled(round.spec)) return refused(round, { code: 'scrambled' });
  return [...letters].reduce(typeLetter, round);
}

/** The word that a row spells on one of several boards, if its ghosts fill it and nothing typed goes against them. */
function withGhosts(round: Round): string | undefined {
  const { boards } = sceneOf(round);
  const { text } = round.draft;
  const wordOn = ({ rows, given }: SceneBoard): string => {
    const placed = placedLetters({ rows: rows.slice(-rowsInSight(round.spec)), given });
    return placed
      .map((letter, slot) =>
        text[slot] === BLANK ? letter : (letter || text[slot]) === text[slot] ? text[slot] : '',
      )
      .join('');
  };
  return [boards[boardInFocus(round)], ...boards]
    .filter(({ state }) => state === 'open')
    .map(wordOn)
    .find((key) => key.length === text.length && !round.play.refuseWord(key));
}

function submit(round: Round, hasGhosts: boolean, when: Now): Round {
  const { draft, play } = round;
  // The letters after a refused one have slid out of place, so this is not the word that was meant.
  if (draft.slip && draft.text.includes(BLANK))
    return refused({ ...round, draft: { ...draft, slip: undefined } }, draft.slip);
  const text = filledIn(draft, givenIn(round));
  const key = (hasGhosts && text.includes(BLANK) && withGhosts(round)) || text;
  if (key.includes(BLANK)) return refused(round, { code: 'short' });
  const emptied = { ...round, draft: draftOf('', key.length), cleared: null };
  const refusal = play.refuseWord(key);
  if (!refusal) return advance(emptied, play.guess(key, round.elapsed), when);
  return refused(refusal.code === 'unknown' ? { ...emptied, cleared: key } : round, refusal);
}

function takeHint(round: Round, when: Now): Round {
  const { boards, figures } = sceneOf(round);
  if (!figures.hintsReady) return round;
  const board = boardInFocus(round);
  const placed = placedLetters(boards[board]);
  const slots = range(placed.length).filter((slot) => round.draft.text[slot] === BLANK && !placed[slot]);
  if (slots.length === 0) return refused(round, { code: 'no-hint-slot' });
  const slot = pick(slots, random(round.deal.seed, 'hint', figures.hintsTaken));
  // A hint that the clock unlocked is paid for in points. One for the asking is help.
  const assisted = round.assisted || Boolean(round.deal.terms.hints?.free);
  return advance(
    { ...round, assisted },
    round.play.move({ type: 'hint', board, slot, at: round.elapsed }),
    when,
  );
}

export function canTakeBack(round: Round): boolean {
  return (
    round.result === null && round.play.state.undo !== null && Boolean(sceneOf(round).figures.takeBacksLeft)
  );
}

/** The number that a tile goes by among a round's suspects. */
export function tileNumber({ spec, words }: Round, board: number, row: number, slot: number): number {
  return (row * spec.boards + board) * words.length + slot;
}

function toggleSuspect(round: Round, board: number, row: number, slot: number): Round {
  const { rows } = sceneOf(round).boards[board];
  if (!rows.at(row)?.doubtful || (rows.at(row)?.marks.at(slot) ?? 'vowel') === 'vowel') return round;
  const tile = tileNumber(round, board, row < 0 ? rows.length + row : row, slot);
  return { ...round, suspects: toggled(round.suspects, tile) };
}

function tick(round: Round, ms: number, when: Now): Round {
  if (round.elapsed === 0) return round;
  const { deadline } = round.play;
  const limit = deadline === Infinity ? round.elapsed + LONGEST_THOUGHT_MS : deadline;
  return settle({ ...round, elapsed: Math.min(round.elapsed + ms, limit) }, when);
}

export function updateRound(round: Round, action: RoundAction, when: Now): Round {
  if (round.result) return round;
  const { draft, lexicon, play } = round;
  switch (action.type) {
    case 'letter':
      return typeKey(round, action.letter, action.onScreen);
    case 'erase':
      return { ...round, draft: erase(draft, givenIn(round)) };
    case 'skip':
      return { ...round, draft: skip(draft) };
    case 'step':
      return { ...round, draft: moveTo(draft, draft.cursor + action.by) };
    case 'point':
      return { ...round, draft: moveTo(draft, action.slot) };
    case 'fill':
      return isScrambled(round.spec) ? round : typed(round, draftOf(action.word, lexicon.length));
    case 'recall':
      return round.cleared === null ? round : { ...round, draft: draftOf(round.cleared, lexicon.length) };
    case 'submit':
      return submit(round, action.ghosts === true, when);
    case 'hint':
      return takeHint(round, when);
    case 'suspect':
      return toggleSuspect(round, action.board ?? boardInFocus(round), action.row, action.slot);
    case 'tick':
      return tick(round, action.ms, when);
    case 'take-back':
    case 'give-up':
      if (action.type === 'take-back' && !canTakeBack(round)) return round;
      return advance(
        { ...round, draft: draftOf('', lexicon.length) },
        play.move({ type: action.type, at: round.elapsed }),
        when,
      );
  }
}
