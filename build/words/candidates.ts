/** Ranks base forms as answers. No curated list has a say here, so striking a word never lets another in. */
import { LENGTHS, USUAL_LENGTH } from '../../shared/words/languages';
import { caseless } from './frequency';
import type { Entry, Source } from './source';
import type { Usage } from './usage';

const CUT = { 4: 410, 5: 920, 6: 920, 7: 920, 8: 920 };
/** Per million words. A length that runs out of words this common stops short of its cut. */
const RAREST = 0.2;
/** The spoken frequency of a word that the subtitles lack. */
const UNSPOKEN = 0.1;
/** Plurals and feminines rank behind base forms that are as common. */
const INFLECTED_WEIGHT = 0.3;
/** A noun spelled like a verb's form must be this many times commoner than the verb's other forms. */
const LEAD_OVER_VERB = 2;
/** A noun this many times commoner than its inflections is really a small word: Aber, pero. */
const SMALL_WORD_LEAD = 600;

/** Whether a base form is met mostly as itself, and not as a name or as a form of another word. */
function standsAlone(usage: Usage, entry: Entry): boolean {
  const { base } = entry;
  const isDoubtful = usage.isSuspect(base) || usage.isInternational(base) || usage.spoken(base) === 0;
  if (isDoubtful && !usage.isBorneOut(base, entry)) return false;
  const inflected = usage.most(entry.forms.filter((form) => form !== base));
  const rivals = usage.entriesOf(base).filter((other) => other.base !== base);
  const isOutdone = (rival: Entry): boolean => usage.ofItsOwn(rival) > usage.ofItsOwn(entry);
  if (entry.kind === 'verb') return inflected > 0 && !rivals.some(isOutdone);
  if (entry.forms.length > 1 && usage.written(base) > SMALL_WORD_LEAD * Math.max(inflected, 0.1))
    return false;
  if (rivals.some((rival) => caseless(rival.base) === caseless(base) && isOutdone(rival))) return false;
  const isRivals = (form: string): boolean => usage.entriesOf(form).some((other) => rivals.includes(other));
  if (rivals.length === 0 || usage.isBorneOut(base, entry, isRivals)) return true;
  return rivals.every((rival) => {
    if (caseless(rival.base) === caseless(base)) return true;
    const isNominal = (form: string): boolean => usage.entriesOf(form).some(({ kind }) => kind !== 'verb');
    const others = rival.kind === 'verb' ? rival.forms.filter((form) => !isNominal(form)) : [];
    return usage.written(base) >= LEAD_OVER_VERB * usage.most([rival.base, ...others]);
  });
}

/** The candidates' spellings, by key. */
export function candidates(source: Source, usage: Usage, key: (word: string) => string): Map<string, string> {
  const use = (word: string): number => Math.sqrt(usage.written(word) * (usage.spoken(word) || UNSPOKEN));
  const scores = new Map<string, number>();
  for (const entry of source.entries) {
    if (entry.kind === 'other' || use(entry.base) < RAREST || !standsAlone(usage, entry)) continue;
    scores.set(entry.base, use(entry.base));
    if (!source.inflectedAnswers || entry.kind !== 'nominal') continue;
    for (const form of entry.forms.filter((each) => key(each).length === USUAL_LENGTH)) {
      if (scores.has(form) || usage.isSuspect(form) || use(form) < RAREST) continue;
      scores.set(form, INFLECTED_WEIGHT * Math.min(use(form), use(entry.base)));
    }
  }
  const ranked = [...scores].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1)).map(([word]) => word);

  const chosen = new Map(source.given?.map((word) => [key(word), word]));
  for (const length of LENGTHS) {
    const full = chosen.size + ((length === USUAL_LENGTH ? source.fiveLetterCut : undefined) ?? CUT[length]);
    for (const word of ranked.filter((each) => key(each).length === length)) {
      if (chosen.size < full && !chosen.has(key(word))) chosen.set(key(word), word);
    }
  }
  return chosen;
}
