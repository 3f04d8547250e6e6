/** JSON from files that cannot be trusted. `JSON.parse` alone can run out of memory on deep nesting. */

/** Our own files nest at most eight deep. */
const DEEPEST = 32;
/** Text this short does no harm however it nests. */
const HARMLESS_LENGTH = 4096;

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((sign) =>
  sign.charCodeAt(0),
);

export type Span = [start: number, end: number];

/** Where each list or object is that lies inside `level` others. It stops with 'too-deep' past `DEEPEST`. */
export function* spansAt(text: string, level: number): Generator<Span | 'too-deep', void, void> {
  let [depth, start, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += code === BACKSLASH ? 1 : 0;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (depth++ === level) start = at;
      if (depth > DEEPEST) return yield 'too-deep';
    } else if ((code === CLOSE_LIST || code === CLOSE_OBJECT) && --depth === level) yield [start, at + 1];
  }
}

export function parseJson(text: string): { data: unknown } | { problem: 'too-deep' | 'not-json' } {
  if (text.length > HARMLESS_LENGTH && spansAt(text, 0).next().value === 'too-deep')
    return { problem: 'too-deep' };
  try {
    return { data: JSON.parse(text) };
  } catch {
    return { problem: 'not-json' };
  }
}
