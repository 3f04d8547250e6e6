/** Loads each lexicon when it is first needed, and keeps the few that were needed last. */
import type { Boot } from '../../shared/desktop/bridge';
import { Lexicon } from '../../shared/words/lexicon';
import {
  languageOf,
  listsFor,
  wordsId,
  wordsIn,
  type OwnList,
  type Words,
  type WordSource,
} from '../../shared/words/words';

const KEPT = 3;

export class Lexicons {
  #kept: { key: string; list: OwnList | undefined; lexicon: Promise<Lexicon> }[] = [];

  /** `early` are files that came with the first answer from main. */
  constructor(private readonly early: Boot['wordFiles']) {}

  async source(words: Words, lists: readonly OwnList[]): Promise<WordSource> {
    const { length } = words;
    const language = languageOf(words);
    const files =
      language &&
      (this.early[wordsId(wordsIn(language, length))] ??
        (await window.letrap.request('wordFiles', { language, length })));
    return { words, files, own: ownListOf(words, lists) };
  }

  get(words: Words, lists: readonly OwnList[]): Promise<Lexicon> {
    const key = JSON.stringify([words.script, words.length]);
    const list = ownListOf(words, lists);
    const entry = this.#kept.find((kept) => kept.key === key && kept.list === list) ?? {
      key,
      list,
      lexicon: this.source(words, lists).then(({ files }) => new Lexicon(listsFor(words, files, list))),
    };
    this.#kept = [entry, ...this.#kept.filter((kept) => kept !== entry)].slice(0, KEPT);
    entry.lexicon.catch(() => (this.#kept = []));
    return entry.lexicon;
  }
}

/** A list that has since been given another alphabet is as good as gone. */
function ownListOf({ list, script }: Words, lists: readonly OwnList[]): OwnList | undefined {
  return lists.find((own) => own.id === list?.id && JSON.stringify(own.script) === JSON.stringify(script));
}
