/** The one-line definitions of answers. */
import { toKey } from '../../shared/words/alphabet';
import { alphabetOf, languageOf, type Words } from '../../shared/words/words';

/** Each file is a chunk of its own, fetched when a round first ends. */
const FILES: Partial<Record<string, () => Promise<string>>> = import.meta.glob<string>(
  '../../assets/words/*/*/definitions.tsv',
  {
    query: '?raw',
    import: 'default',
  },
);

/** Words that share a key, such as sábia and sabia, share a line. */
export async function definitionOf(words: Words, headword: string): Promise<string | null> {
  const text = await FILES[`../../assets/words/${languageOf(words)}/${words.length}/definitions.tsv`]?.();
  const alphabet = alphabetOf(words);
  const key = toKey(alphabet, headword);
  const entries = text?.split('\n').map((line) => line.split('\t'));
  return entries?.find(([word]) => toKey(alphabet, word) === key)?.[1] ?? null;
}
