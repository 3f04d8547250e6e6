/** The row being typed. Letters that the game gives, as hints or locks, count as typed where nothing else is. */
import { range } from '../basics/collections';
import type { Given, Refusal } from '../rules/scene';

export interface Draft {
  /** One character a slot, a space where nothing is typed. */
  text: string;
  /** The slot the next letter goes into, or the row's length when there is none. */
  cursor: number;
  /** Why a letter of this row was refused, until the player edits the row. */
  slip?: Refusal;
}

type Givens = readonly (Given | null)[];

export const BLANK = ' ';

export function draftOf(text: string, length: number): Draft {
  return { text: text.padEnd(length, BLANK), cursor: text.trimEnd().length };
}

function put(text: string, slot: number, character: string): string {
  return text.slice(0, slot) + character + text.slice(slot + 1);
}

/** The row as it looks, and as it would be played. */
export function filledIn({ text }: Draft, given: Givens): string {
  return text.replaceAll(BLANK, (blank, slot: number) => given[slot]?.letter ?? blank);
}

/**
 * Where a letter goes. It takes a given slot if it is that slot's letter, and otherwise steps over it.
 * Past the end of the row it goes into the first blank that was left behind.
 */
export function slotFor(draft: Draft, given: Givens, letter = ''): number | null {
  const { text, cursor } = draft;
  const takes = (slot: number): boolean => text[slot] !== BLANK || (given[slot]?.letter ?? letter) === letter;
  const slot = range(text.length).slice(cursor).find(takes) ?? filledIn(draft, given).indexOf(BLANK);
  return slot < 0 ? null : slot;
}

export function write(draft: Draft, slot: number, character: string): Draft {
  return { ...draft, text: put(draft.text, slot, character), cursor: slot + 1 };
}

/** One letter more than fits around the given ones means that a whole word is being typed over them. */
export function writeOver(draft: Draft, letter: string): Draft | null {
  const typed = draft.text.replaceAll(BLANK, '') + letter;
  return typed.length > draft.text.length ? null : { ...draft, ...draftOf(typed, draft.text.length) };
}

export function skip(draft: Draft): Draft {
  return draft.cursor < draft.text.length ? write(draft, draft.cursor, BLANK) : draft;
}

export function erase({ text, cursor }: Draft, given: Givens): Draft {
  const isErasable = (slot: number): boolean => text[slot] !== BLANK || !given[slot];
  const slot = (text.at(cursor) ?? BLANK) === BLANK ? (range(cursor).findLast(isErasable) ?? 0) : cursor;
  return { text: put(text, slot, BLANK), cursor: slot };
}

export function moveTo({ text }: Draft, slot: number): Draft {
  return { text, cursor: Math.max(0, Math.min(text.length - 1, slot)) };
}
