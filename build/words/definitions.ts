/** Merges the model-written definitions of five-letter answers, those of release 1.0's dailies included. */
import { toKey } from '../../shared/words/alphabet';
import { LANGUAGES, USUAL_LENGTH, type Language } from '../../shared/words/languages';
import { curatedFiles, curatedText } from './curated';
import { readList, writeList } from './lists';

export const DEFINED: readonly Language[] = ['en', 'pt'];

/** Pairs of word and definition. */
function readDefinitions(language: Language): [string, string][] {
  return curatedFiles(language)
    .filter((file) => /^definitions-.*\.tsv$/.test(file))
    .flatMap((file) =>
      (curatedText(language, file).match(/^[^#\s].*/gm) ?? []).map((line): [string, string] => {
        const [word, text, ...rest] = line.trim().split('\t');
        if (!text || rest.length > 0) throw new Error(`${language}/${file}: expected one tab in "${line}"`);
        return [word, text.trim()];
      }),
    );
}

/** Returns the answers that have no definition. */
export function writeDefinitions(language: Language): string[] {
  const key = (word: string): string => toKey(LANGUAGES[language].alphabet, word);
  const definitions = readDefinitions(language);
  const bySpelling = new Map(definitions);
  const byKey = new Map(definitions.map(([word, text]) => [key(word), text]));
  const define = (word: string): string | undefined => bySpelling.get(word) ?? byKey.get(key(word));

  const answers = readList(language, USUAL_LENGTH, 'answers.txt');
  const dailies = readList(language, USUAL_LENGTH, 'release-1-schedule.txt');
  const lines = [...new Map([...dailies, ...answers].map((word) => [key(word), word]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .filter(([, word]) => define(word))
    .map(([, word]) => [word, define(word)].join('\t'));
  writeList(language, USUAL_LENGTH, 'definitions.tsv', lines);
  return answers.filter((word) => !define(word));
}
