import { languageOf, type Words } from '../../shared/words/words';

/** Each file is a chunk of its own, fetched when a round first ends. */
const FILES: Partial<Record<string, () => Promise<string>>> = import.meta.glob<string>(
  '../../assets/words/*/*/definitions.tsv',
  {
    query: '?raw',
    import: 'default',
  },
);

export async function definitionOf(words: Words, headword: string): Promise<string | null> {
  const text = await FILES[`../../assets/words/${languageOf(words)}/${words.length}/definitions.tsv`]?.();
  const start = `${headword}\t`;
  return (
    text
      ?.split('\n')
      .find((line) => line.startsWith(start))
      ?.slice(start.length) ?? null
  );
}
