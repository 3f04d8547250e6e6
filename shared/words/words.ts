/** Which words a round is played with, and the lists that stand behind each choice. */
import { toKey, type Alphabet } from './alphabet';
import { LANGUAGES, type Language } from './languages';
import type { WordLists } from './lexicon';
import { alphabetWith } from './other-alphabets';

/** A language with a dictionary, or bare letters of which any make a guess. */
export type Script = { language: Language } | { letters: string };

/** A player's own list. Its words are properly spelled, and may be of mixed lengths. */
export interface OwnList {
  id: string;
  name: string;
  script: Script;
  entries: { word: string; clue?: string }[];
  shuffled: boolean;
}

/** The words of a round. It names its list, but opens without it. */
export interface Words {
  script: Script;
  length: number;
  list?: { id: string; name: string };
}

/** The text of each file in one folder of `assets/words`. */
export type ShippedFiles = Record<'answers' | 'everyday' | 'guesses' | 'unlisted' | 'schedule', string> & {
  'release-1-schedule'?: string;
};

/** What lists are made from. It is far quicker to send to a worker than they are. */
export interface WordSource {
  words: Words;
  files: ShippedFiles | null;
  own?: OwnList;
}

export function wordsIn(language: Language, length: number): Words {
  return { script: { language }, length };
}

export function languageOf({ script }: Pick<Words, 'script'>): Language | null {
  return 'language' in script ? script.language : null;
}

export function alphabetOf({ script }: Pick<Words, 'script'>): Alphabet {
  return 'language' in script ? LANGUAGES[script.language].alphabet : alphabetWith(script.letters);
}

/** A list has one id for all its lengths. */
export function listWordsId(list: OwnList['id']): string {
  return `list-${list}`;
}

/** Rounds with the same id share dailies and statistics. */
export function wordsId(words: Words): string {
  return words.list ? listWordsId(words.list.id) : `${languageOf(words) ?? 'letters'}-${words.length}`;
}

/** `files` are the language's, where there is one. `own` takes the place of its answers. */
export function listsFor(words: Words, files: ShippedFiles | null, own?: OwnList): WordLists {
  const { length } = words;
  const alphabet = alphabetOf(words);
  const text = (name: keyof ShippedFiles): string => files?.[name] ?? '';
  const read = (name: keyof ShippedFiles): string[] => text(name).match(/\S+/g) ?? [];
  const common = {
    id: wordsId(words),
    alphabet,
    length,
    guesses: [text('guesses')],
    unlisted: read('unlisted'),
    acceptsAnything: files === null,
  };
  if (own) {
    const answers = own.entries
      .map(({ word }) => word)
      .filter((word) => toKey(alphabet, word).length === length);
    return { ...common, answers, everyday: [text('answers'), text('everyday')] };
  }
  return {
    ...common,
    answers: [text('answers')],
    everyday: [text('everyday')],
    schedule: read('schedule'),
    firstSchedule: read('release-1-schedule'),
  };
}
