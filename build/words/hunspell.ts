/** Expands a Hunspell dictionary as far as short words need, keeping track of the flag behind each form. */
import { npmText } from './packages';
import { append, isLowerCase } from './source';

/** Longer than any word that is played, since a verb's forms can be shorter than its infinitive. */
const LONGEST = 11;

interface Rule {
  strip: string;
  add: string;
  /** The flags that the new form takes in its turn. */
  flags: string[];
  condition: RegExp;
}

export interface Root {
  word: string;
  /** The forms that each suffix flag gives. */
  forms: Map<string, string[]>;
}

export interface Dictionary {
  roots: Root[];
  words: Set<string>;
  names: string[];
}

function readAffixes(aff: string, split: (flags?: string) => string[]): Map<string, Rule[]> {
  const rules = new Map<string, Rule[]>();
  for (const [, side, flag, strip, add, flags, condition] of aff.matchAll(
    /^(PFX|SFX) +(\S+) +(\p{Ll}+|0) +(\p{Ll}+|0)(?:\/(\S+))? +(\S+)/gmu,
  )) {
    append(rules, side + flag, {
      strip: strip.replace('0', ''),
      add: add.replace('0', ''),
      flags: split(flags),
      condition: new RegExp(side === 'PFX' ? `^${condition}` : `${condition}$`),
    });
  }
  return rules;
}

/** `skipped` are the flags of entries that are no words, such as symbols of units. */
export function readHunspell(name: string, skipped: readonly string[] = []): Dictionary {
  const aff = npmText(`${name}/index.aff`);
  const flagPattern = /^FLAG long/m.test(aff) ? /../gu : /./gu;
  const split = (flags = ''): string[] => flags.match(flagPattern) ?? [];
  const rules = readAffixes(aff, split);
  const needsAffix = /^NEEDAFFIX (\S+)/m.exec(aff)?.[1] ?? '';

  const suffixed = (word: string, flag: string, again = true): string[] =>
    (rules.get(`SFX${flag}`) ?? []).flatMap(({ strip, add, flags, condition }) => {
      const length = word.length - strip.length;
      if (length + add.length > LONGEST || !word.endsWith(strip) || !condition.test(word)) return [];
      const form = word.slice(0, length) + add;
      return [form, ...(again ? flags.flatMap((next) => suffixed(form, next, false)) : [])];
    });
  const prefixed = (word: string, flag: string): string[] =>
    (rules.get(`PFX${flag}`) ?? [])
      .filter(({ strip, condition }) => word.startsWith(strip) && condition.test(word))
      .map(({ strip, add }) => add + word.slice(strip.length));

  const dictionary: Dictionary = { roots: [], words: new Set(), names: [] };
  for (const [, stem, written] of npmText(`${name}/index.dic`).matchAll(/^(\p{L}+)(?:\/(\S+))?[ \t]*$/gmu)) {
    const flags = split(written);
    if (!isLowerCase(stem)) dictionary.names.push(stem);
    if (!isLowerCase(stem) || flags.some((flag) => skipped.includes(flag))) continue;
    for (const word of new Set([stem, ...flags.flatMap((flag) => prefixed(stem, flag))])) {
      if (word.length > LONGEST) continue;
      const forms = new Map(flags.map((flag) => [flag, suffixed(word, flag)]));
      dictionary.roots.push({ word, forms });
      if (!flags.includes(needsAffix)) dictionary.words.add(word);
      for (const own of forms.values()) for (const form of own) dictionary.words.add(form);
    }
  }
  return dictionary;
}

/** The forms that a root takes from the flags that match. */
export function formsOf({ forms }: Root, flags: RegExp): string[] {
  return [...forms].flatMap(([flag, own]) => (flags.test(flag) ? own : []));
}
