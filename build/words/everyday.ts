/** Finds the words that an ordinary adult knows. Frequencies are per million words. */
import type { Entry, Source } from './source';
import type { Usage } from './usage';

/** A word this common, and heard in films too, needs no other evidence. */
const COMMON = 1;
/** An entry is known if one form is this common and its base form is not far behind. */
const KNOWN = 0.5;
const KNOWN_BASE = 0.15;
/** The same, for an entry that films never use. */
const KNOWN_UNHEARD = 1.5;
/** The rarest inflection of a known entry that is worth showing. */
const INFLECTION = 0.04;

function isKnown(usage: Usage, entry: Entry): boolean {
  const plain = entry.forms.filter((form) => !usage.isSuspect(form));
  return (
    usage.written(entry.base) >= KNOWN_BASE &&
    usage.most(plain) >= KNOWN &&
    plain.some((form) => usage.spoken(form) > 0 || usage.written(form) >= KNOWN_UNHEARD)
  );
}

export function everyday(source: Source, usage: Usage): Set<string> {
  const isCommon = (word: string): boolean =>
    usage.written(word) >= COMMON && usage.spoken(word) > 0 && !usage.isSuspect(word);
  const inflections = (entry: Entry): string[] =>
    entry.forms.filter(
      (form) =>
        usage.written(form) >= INFLECTION && (!usage.isSuspect(form) || usage.isBorneOut(form, entry)),
    );
  return new Set([
    ...(source.familiar ?? []),
    ...(source.words ?? []).filter(isCommon),
    ...source.entries.filter((entry) => isKnown(usage, entry)).flatMap(inflections),
  ]);
}
