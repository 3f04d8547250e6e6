/** Italian: Morph-it!, as spaCy's tables of form and base form. */
import { gunzipSync } from 'node:zlib';
import { written } from '../frequency';
import { condaFile } from '../packages';
import { demote, isLowerCase, toEntries, type Entry, type Source } from '../source';

/** Per million words. */
const CLIPPED = 0.3;

/** The tables were saved with each byte of an accented letter as a character of its own. */
function mended(word: string): string {
  return /[ÂÃ]/.test(word) ? Buffer.from(word, 'latin1').toString() : word;
}

function table(part: string): [string, string][] {
  const file = condaFile('spacy-lookups-data', `spacy_lookups_data/data/it_lemma_lookup_${part}.json.gz`);
  const forms = JSON.parse(gunzipSync(file).toString()) as Record<string, string>;
  return Object.entries(forms).map(([form, base]) => [mended(form), mended(base)]);
}

function entries(kind: Entry['kind'], ...parts: string[]): Entry[] {
  const pairs = parts.flatMap(table).filter((pair) => pair.every(isLowerCase));
  return toEntries(kind, pairs);
}

export function italian(): Source {
  const frequency = written('it');
  // Of the clipped forms that verse allows (fumin, parlar), only those in use are kept.
  const verbs = entries('verb', 'verb', 'aux').map((verb) => ({
    ...verb,
    forms: verb.forms.filter((form) => !/[lmnr]$/.test(form) || frequency(form) >= CLIPPED),
  }));
  const participles = new Set(
    verbs.flatMap(({ forms }) =>
      forms.filter(
        (form) => /[st]o$/.test(form) && [...'aei'].every((end) => forms.includes(form.slice(0, -1) + end)),
      ),
    ),
  );
  return {
    entries: [
      ...demote(entries('nominal', 'noun', 'adj'), ({ base }) => participles.has(base)),
      ...verbs,
      ...entries('other', 'adv', 'adp', 'det', 'num', 'pron', 'other'),
    ],
    names: table('noun')
      .map(([form]) => form)
      .filter((form) => !isLowerCase(form)),
  };
}
