/** Loads each lexicon when it is first needed, and keeps the few that were needed last. */
import type { Boot } from '../../shared/desktop/bridge';
import { Lexicon } from '../../shared/words/lexicon';
import {
  languageOf,
  listsFor,
  wordsId,
  wordsIn,
  type OwnList,
  type ShippedFiles,
  type Words,
  type WordSource,
} from '../../shared/words/words';
import { whenSettled } from './idle';

const KEPT = 3;
const LARGE = 30_000;

interface Kept {
  key: string;
  list: OwnList | undefined;
  /** The lexicon holds on to their text, so keeping them costs nothing. */
  files: Promise<ShippedFiles | null>;
  lexicon?: Promise<Lexicon>;
}

/** In a large lexicon each letter's words are listed ahead, since the first guess would miss a frame over them. */
function indexAtLeisure(lexicon: Lexicon): Lexicon {
  if (lexicon.size > LARGE)
    for (const letter of lexicon.alphabet.letters) whenSettled(() => lexicon.withCopies(letter, 1));
  return lexicon;
}

export class Lexicons {
  #kept: Kept[] = [];

  /** `early` are files that came with the first answer from main. */
  constructor(private readonly early: Boot['wordFiles']) {}

  async source(words: Words, lists: readonly OwnList[]): Promise<WordSource> {
    const { files, list } = this.#keep(words, lists);
    return { words, files: await files, own: list };
  }

  get(words: Words, lists: readonly OwnList[]): Promise<Lexicon> {
    const kept = this.#keep(words, lists);
    return (kept.lexicon ??= kept.files.then((files) =>
      indexAtLeisure(new Lexicon(listsFor(words, files, kept.list))),
    ));
  }

  #keep(words: Words, lists: readonly OwnList[]): Kept {
    const key = JSON.stringify([words.script, words.length]);
    const list = ownListOf(words, lists);
    const entry = this.#kept.find((kept) => kept.key === key && kept.list === list) ?? {
      key,
      list,
      files: this.#read(words),
    };
    this.#kept = [entry, ...this.#kept.filter((kept) => kept !== entry)].slice(0, KEPT);
    entry.files.catch(() => (this.#kept = []));
    return entry;
  }

  async #read(words: Words): Promise<ShippedFiles | null> {
    const { length } = words;
    const language = languageOf(words);
    if (!language) return null;
    return (
      this.early[wordsId(wordsIn(language, length))] ??
      window.letrap.request('wordFiles', { language, length })
    );
  }
}

/** A list that has since been given another alphabet is as good as gone. */
function ownListOf({ list, script }: Words, lists: readonly OwnList[]): OwnList | undefined {
  return lists.find((own) => own.id === list?.id && JSON.stringify(own.script) === JSON.stringify(script));
}
