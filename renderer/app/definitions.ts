import type { Language } from '../../shared/ids';

export interface Definition {
  /** The word that is defined, when the answer is a form of it. */
  base: string;
  gloss: string;
  source?: string;
}

/** Each file is a chunk of its own, fetched when a round first ends. */
const FILES: Partial<Record<string, () => Promise<string>>> = import.meta.glob<string>(
  '../../assets/words/*/definitions.tsv',
  {
    query: '?raw',
    import: 'default',
  },
);

export async function definitionOf(language: Language, key: string): Promise<Definition | null> {
  const text = await FILES[`../../assets/words/${language}/definitions.tsv`]?.();
  const fields = text?.match(new RegExp(`^${key}\\t.*`, 'm'))?.[0].split('\t');
  return fields ? { base: fields[1], gloss: fields[2], source: fields.at(3) } : null;
}
