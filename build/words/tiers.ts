/** Sorts a language's words into answers, guesses, everyday and unlisted, with the curated lists applied. */
import { isWrittenIn, toKey } from '../../shared/words/alphabet';
import { LANGUAGES, LENGTHS, type Language } from '../../shared/words/languages';
import { candidates } from './candidates';
import { curated } from './curated';
import { everyday } from './everyday';
import type { Source } from './source';
import { Usage } from './usage';

/** Pairs of key and spelling, sorted by key. */
export type Tiers = Record<'answers' | 'guesses' | 'everyday' | 'unlisted', [string, string][]>;

/** Orders the spellings of one key, commonest first. */
function byUse(usage: Usage, known: ReadonlySet<string>): (a: string, b: string) => number {
  const family = (word: string): number => {
    const entries = usage.entriesOf(word).filter(({ forms }) => forms.includes(word));
    return Math.max(0, ...entries.map((entry) => usage.ofItsOwn(entry)));
  };
  return (a, b) =>
    Number(known.has(b)) - Number(known.has(a)) ||
    usage.written(b) - usage.written(a) ||
    usage.spoken(b) - usage.spoken(a) ||
    family(b) - family(a) ||
    (a < b ? -1 : 1);
}

export function tiers(language: Language, source: Source): Tiers {
  const { alphabet } = LANGUAGES[language];
  const key = (word: string): string => toKey(alphabet, word);
  const keyed = (words: string[]): Map<string, string> => new Map(words.map((word) => [key(word), word]));
  const usage = new Usage(language, source);
  const known = everyday(source, usage);

  const removed = new Set(curated(language, 'removed'));
  const added = keyed(curated(language, 'added'));
  const notEveryday = keyed(curated(language, 'not-everyday'));
  const struck = new Set(curated(language, 'not-answers'));
  const struckKeys = keyed([...struck]);
  const more = keyed(curated(language, 'more-answers'));
  const offensive = new Set(curated(language, 'unlisted'));
  const offensiveKeys = keyed([...offensive]);
  const offensiveForms = new Set(
    source.entries.filter(({ base }) => offensive.has(base)).flatMap(({ forms }) => forms),
  );

  const answers = new Map([
    ...[...candidates(source, usage, key)].filter(([id, word]) => !struckKeys.has(id) && !removed.has(word)),
    ...[...more].filter(([, word]) => !struck.has(word) && !removed.has(word)),
  ]);

  const order = byUse(usage, known);
  const spellings = new Map<string, string>();
  const forms = source.entries.flatMap((entry) => entry.forms);
  for (const word of new Set([forms, source.words ?? [], source.rare ?? [], [...offensive]].flat())) {
    if (word.length > Math.max(...LENGTHS) || removed.has(word)) continue;
    const id = key(word);
    const rival = spellings.get(id);
    if (rival === undefined || order(word, rival) < 0) spellings.set(id, word);
  }
  for (const [id, word] of [...added, ...more, ...answers]) if (!removed.has(word)) spellings.set(id, word);

  const result: Tiers = { answers: [], guesses: [], everyday: [], unlisted: [] };
  for (const pair of [...spellings].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [id, word] = pair;
    if (!isWrittenIn(alphabet, id)) continue;
    const isUnlisted = offensiveKeys.has(id) || (offensiveForms.has(word) && !added.has(id) && !more.has(id));
    const isFit = !isUnlisted && !notEveryday.has(id);
    if (isFit && answers.has(id)) {
      result.answers.push(pair);
      continue;
    }
    result.guesses.push(pair);
    if (isUnlisted) result.unlisted.push(pair);
    if (isFit && (known.has(word) || added.has(id) || more.has(id))) result.everyday.push(pair);
  }
  return result;
}
