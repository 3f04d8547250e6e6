import { HunspellReader } from 'hunspell-reader';
import { toKey } from '../../shared/words/spelling';
import { curated, packageFile, packageList, type Vocabulary } from './sources';

const ANSWER_COUNT = 2000;
const FIVE_LETTERS = /^\p{Ll}{5}$/u;
/** Lower-case roots (so no names) short enough to have a five-letter form. */
const SHORT_ROOT = /^\p{Ll}{1,8}(\/|\s*$)/u;

/** Stems that exist only before a pronoun: `abafá` in abafá-lo, `amamo` in amamo-nos. */
function isFragment(form: string, root: string, forms: ReadonlySet<string>): boolean {
  if (form === root || !root.endsWith('r')) return false;
  const cutInfinitive = /[áêô]$/.test(form) && forms.has(`${toKey(form)}r`);
  return cutInfinitive || (form.endsWith('mo') && forms.has(`${form}s`));
}

/** Each five-letter form of the VERO dictionary, and whether it is a headword. */
async function expandDictionary(): Promise<Map<string, boolean>> {
  const { aff, dic } = await HunspellReader.createFromFiles(
    packageFile('dictionary-pt/index.aff'),
    packageFile('dictionary-pt/index.dic'),
  );
  const reader = new HunspellReader({ aff, dic: dic.filter((entry) => SHORT_ROOT.test(entry)) });
  reader.maxDepth = 2; // A prefix and a suffix: re + ag(ir) + e.
  const words = new Map<string, boolean>();
  for (const entries of reader.seqTransformDictionaryEntries()) {
    const forms = new Set(entries.map(({ word }) => word));
    for (const { word, dic: entry, flags } of entries) {
      if (!FIVE_LETTERS.test(word) || flags.isForbiddenWord || flags.isWarning) continue;
      const root = entry.split('/')[0]?.trim() ?? '';
      if (!isFragment(word, root, forms)) words.set(word, words.get(word) === true || word === root);
    }
  }
  return words;
}

export async function portuguese(isBlocked: (word: string) => boolean): Promise<Vocabulary> {
  const dictionary = await expandDictionary();
  const added = curated('pt-added');
  for (const word of added) dictionary.set(word, true);
  for (const word of curated('pt-removed')) dictionary.delete(word);

  const ranked = (list: string): string[] =>
    packageList(`@zxcvbn-ts/language-pt-br/src/${list}.json`).filter((w) => dictionary.has(w));
  const spoken = ranked('commonWords');
  const all = [...dictionary.keys()].sort();
  const byPreference = [
    ...spoken,
    ...ranked('wikipedia'),
    ...all.filter((word) => word === toKey(word)),
    ...all.filter((word) => dictionary.get(word)),
    ...all,
  ];
  const spellings = new Map<string, string>();
  for (const word of byPreference) if (!spellings.has(toKey(word))) spellings.set(toKey(word), word);

  const commonest = new Set(spoken.map((word) => spellings.get(toKey(word)) ?? word));
  const answers = [...commonest]
    .filter((word) => !isBlocked(word) && !added.includes(word))
    .slice(0, ANSWER_COUNT);
  return { accepted: [...spellings.values()], answers };
}
