/** What a player, or the clock, can do to a round. */
import type { Refusal } from '../games/game';
import { range, toggled } from '../lists';
import { effectsOf } from '../modifiers';
import { pick, random } from '../random';
import { BLANK, draftOf, erase, moveTo, nextSlot, skip, write } from './draft';
import { finish, isOnTheClock, sceneOf, settle, withMove, type Round } from './round';

export type RoundAction =
  | { type: 'letter'; letter: string; onScreen?: boolean }
  | { type: 'erase' | 'skip' | 'submit' | 'recall' | 'hint' | 'give-up' }
  | { type: 'step'; by: -1 | 1 }
  | { type: 'point'; slot: number }
  | { type: 'fill'; word: string }
  /** A `row` of -1 is the latest guess. */
  | { type: 'suspect'; row: number; slot: number }
  | { type: 'tick'; ms: number };

function refused(round: Round, reason: Refusal): Round {
  return { ...round, refusal: { serial: (round.refusal?.serial ?? 0) + 1, reason } };
}

/** The first letter starts the clock, by counting the round's first millisecond. */
function started(round: Round): Round {
  return round.play.deadline !== undefined && round.elapsed === 0 ? { ...round, elapsed: 1 } : round;
}

function typeLetter(round: Round, letter: string, onScreen = false): Round {
  if (!onScreen && effectsOf(round.setup.modifiers).keyOrder) return refused(round, { code: 'scrambled' });
  const slot = nextSlot(round.draft);
  if (slot === null) return round;
  const refusal = round.play.refuseLetter?.(letter, slot);
  return refusal ? refused(round, refusal) : started({ ...round, draft: write(round.draft, slot, letter) });
}

/** The row as it would be submitted: what was typed, with hints in its empty slots. */
function rowText(round: Round): string {
  const { given } = sceneOf(round);
  return round.draft.text.replaceAll(BLANK, (blank, slot: number) => {
    const offer = given?.[slot];
    return offer?.kind === 'hint' ? offer.letter : blank;
  });
}

function submit(round: Round, now: number): Round {
  const word = rowText(round);
  if (word.includes(BLANK)) return refused(round, { code: 'short' });
  const emptied = { ...round, draft: draftOf('', word.length), cleared: null };
  const isListed = round.lexicon.idOf(word) >= 0;
  // An answer that has left the lists since the round began can still be typed.
  if (!isListed && !round.play.answers.includes(word))
    return refused({ ...emptied, cleared: word }, { code: 'unknown' });
  const refusal = isListed ? round.play.refuse?.(word) : null;
  return refusal ? refused(round, refusal) : withMove(emptied, { word, at: round.elapsed }, now);
}

function takeHint(round: Round, now: number): Round {
  if (!sceneOf(round).hints?.ready) return round;
  const text = rowText(round);
  const empty = range(text.length).filter((slot) => text[slot] === BLANK);
  if (empty.length === 0) return refused(round, { code: 'no-hint-slot' });
  const taken = round.moves.filter((move) => 'hint' in move).length;
  return withMove(
    round,
    { hint: pick(empty, random(round.setup.seed, 'hint', taken)), at: round.elapsed },
    now,
  );
}

function toggleSuspect(round: Round, row: number, slot: number): Round {
  const [rows] = sceneOf(round).boards;
  if (!rows.at(row)?.doubtful || (rows.at(row)?.marks.at(slot) ?? 'vowel') === 'vowel') return round;
  const tile = (row < 0 ? rows.length + row : row) * round.lexicon.length + slot;
  return { ...round, suspects: toggled(round.suspects, tile) };
}

function tick(round: Round, ms: number, now: number): Round {
  if (!isOnTheClock(round)) return round;
  return settle({ ...round, elapsed: Math.min(round.elapsed + ms, round.play.deadline ?? Infinity) }, now);
}

/** `now` is the wall clock, used only to date the result. */
export function updateRound(round: Round, action: RoundAction, now: number): Round {
  if (round.result) return round;
  const { draft, lexicon } = round;
  switch (action.type) {
    case 'letter':
      return typeLetter(round, action.letter, action.onScreen);
    case 'erase':
      return { ...round, draft: erase(draft) };
    case 'skip':
      return { ...round, draft: skip(draft) };
    case 'step':
      return { ...round, draft: moveTo(draft, draft.cursor + action.by) };
    case 'point':
      return { ...round, draft: moveTo(draft, action.slot) };
    case 'fill':
      return started({ ...round, draft: draftOf(action.word, lexicon.length) });
    case 'recall':
      return round.cleared === null ? round : { ...round, draft: draftOf(round.cleared, lexicon.length) };
    case 'submit':
      return submit(round, now);
    case 'hint':
      return takeHint(round, now);
    case 'suspect':
      return toggleSuspect(round, action.row, action.slot);
    case 'tick':
      return tick(round, action.ms, now);
    case 'give-up':
      return finish(round, 'lost', now);
  }
}
