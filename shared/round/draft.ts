/** The row being typed. */

export interface Draft {
  /** One character a slot, a space where it is empty. */
  text: string;
  /** The slot the next letter goes into, or the row's length when there is none. */
  cursor: number;
}

export const BLANK = ' ';

export function draftOf(text: string, length: number): Draft {
  return { text: text.padEnd(length, BLANK), cursor: text.trimEnd().length };
}

function put(text: string, slot: number, character: string): string {
  return text.slice(0, slot) + character + text.slice(slot + 1);
}

/** Past the end of the row, a letter goes into the first blank that was left behind. */
export function nextSlot({ text, cursor }: Draft): number | null {
  const slot = cursor < text.length ? cursor : text.indexOf(BLANK);
  return slot < 0 ? null : slot;
}

export function write(draft: Draft, slot: number, character: string): Draft {
  return { text: put(draft.text, slot, character), cursor: slot + 1 };
}

export function skip(draft: Draft): Draft {
  return draft.cursor < draft.text.length ? write(draft, draft.cursor, BLANK) : draft;
}

export function erase({ text, cursor }: Draft): Draft {
  const slot = (text.at(cursor) ?? BLANK) === BLANK ? Math.max(0, cursor - 1) : cursor;
  return { text: put(text, slot, BLANK), cursor: slot };
}

export function moveTo({ text }: Draft, slot: number): Draft {
  return { text, cursor: Math.max(0, Math.min(text.length - 1, slot)) };
}
