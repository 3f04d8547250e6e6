/** What each file in `languages/` tells the pipeline. */
import { remembered } from '../../shared/basics/collections';

/** A base form with its inflections. */
export interface Entry {
  base: string;
  /** Only the first two kinds give answers. A nominal is a noun or an adjective. */
  kind: 'nominal' | 'verb' | 'other';
  /** Participles are among a verb's forms. */
  forms: string[];
}

export interface Source {
  entries: Entry[];
  /** Accepted words besides those of the entries. */
  words?: string[];
  /** Accepted, but not everyday on this source's word alone. */
  rare?: string[];
  /** Proper names, which lend their frequency to any word spelled like them. */
  names: string[];
  /** Candidates for answers whatever their rank. */
  given?: string[];
  /** Everyday whatever their frequency says. */
  familiar?: string[];
  /** Whether plurals and feminines may be five-letter answers. */
  inflectedAnswers?: boolean;
  /** How many five-letter candidates to rank in, where it is not the usual number. */
  fiveLetterCut?: number;
}

export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  remembered(map, key, () => []).push(value);
}

/** Gathers pairs of form and base form into entries. */
export function toEntries(kind: Entry['kind'], pairs: Iterable<readonly [string, string]>): Entry[] {
  const forms = new Map<string, string[]>();
  for (const [form, base] of pairs) append(forms, base, form);
  return [...forms].map(([base, own]) => ({ base, kind, forms: [...new Set([base, ...own])] }));
}

/** Keeps unfit nouns and adjectives, such as participles, from being answers. */
export function demote(entries: Entry[], isUnfit: (entry: Entry) => boolean): Entry[] {
  return entries.map((entry) =>
    entry.kind === 'nominal' && isUnfit(entry) ? { ...entry, kind: 'other' } : entry,
  );
}

export function isLowerCase(word: string): boolean {
  return /^\p{Ll}+$/u.test(word);
}
