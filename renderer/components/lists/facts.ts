/** A list in a few words. */
import type { Strings } from '../../../shared/i18n';
import { byLength } from '../../../shared/session/own-lists';
import { alphabetOf, type OwnList, type Script } from '../../../shared/words/words';

/** How many words it has, of what lengths, and how many clues. */
export function factsOf(list: OwnList, { lists: t }: Strings): string[] {
  const lengths = [...byLength(list).keys()];
  const clues = list.entries.filter(({ clue }) => clue).length;
  return [
    t.count(list.entries.length),
    ...(lengths.length > 0 ? [t.lengths(Math.min(...lengths), Math.max(...lengths))] : []),
    ...(clues > 0 ? [t.clues(clues)] : []),
  ];
}

export function scriptName(script: Script, { lists: t }: Strings): string {
  const name =
    'language' in script ? t.dictionaries[script.language] : t.alphabets[alphabetOf({ script }).locale];
  return name?.replace(/^./, (first) => first.toUpperCase()) ?? t.noDictionary;
}
