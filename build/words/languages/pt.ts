/** Portuguese: the VERO dictionary. It files casa under casar, so a thesaurus tells which forms are nouns. */
import { written } from '../frequency';
import { formsOf, readHunspell, type Root } from '../hunspell';
import { debianText } from '../packages';
import type { Entry, Source } from '../source';

const THESAURUS_SHA256 = '0dae83c0b75e53837ef220431da049c716fa954f99fb77578eebf4e93d261af0';
const CONJUGATION = /[a-itwu]/;
/** A form this many times commoner than its infinitive is a noun: peixe, under peixar. */
const NOUN_LEAD = 25;
const GENDER = /[DF]/;
const FORBIDDEN_OR_MISTAKEN = ['ý', '~'];

const PLURALS: [RegExp, string][] = [
  [/ão$/, 'ões'],
  [/ão$/, 'ães'],
  [/m$/, 'ns'],
  [/el$/, 'éis'],
  [/ol$/, 'óis'],
  [/i?l$/, 'is'],
  [/ês$/, 'eses'],
  [/[rsz]$/, '$&es'],
  [/[^lmrsz]$/, '$&s'],
];

/** Stems that exist only before a pronoun: `abafá` in abafá-lo, `amamo` in amamo-nos. */
function fragments(root: Root): string[] {
  const forms = new Set([root.word, ...formsOf(root, CONJUGATION)]);
  const isCutInfinitive = (form: string): boolean =>
    /[áêô]$/.test(form) && forms.has(`${form.normalize('NFD').slice(0, -1).normalize()}r`);
  return [...forms].filter((form) => isCutInfinitive(form) || (form.endsWith('mo') && forms.has(`${form}s`)));
}

function thesaurusHeadwords(): string[] {
  const text = debianText('mythes-pt-br', 'usr/share/mythes/th_pt_BR.dat', THESAURUS_SHA256);
  return text.match(/^\p{Ll}+(?=\|\d)/gmu) ?? [];
}

export function portuguese(): Source {
  const { roots, names } = readHunspell('dictionary-pt', FORBIDDEN_OR_MISTAKEN);
  const words = new Set<string>();
  const verbs: Entry[] = [];
  const headwords = new Map<string, string[]>();
  for (const root of roots) {
    const cut = new Set(fragments(root));
    const whole = (flags: RegExp): string[] => [
      root.word,
      ...formsOf(root, flags).filter((w) => !cut.has(w)),
    ];
    for (const word of whole(/./)) words.add(word);
    const forms = [...new Set(whole(CONJUGATION))];
    if (forms.length > 1 && root.word.endsWith('r')) verbs.push({ base: root.word, kind: 'verb', forms });
    else if (root.forms.size > 0) headwords.set(root.word, formsOf(root, GENDER));
  }

  const plurals = (word: string): string[] =>
    PLURALS.filter(([ending]) => ending.test(word))
      .map(([ending, plural]) => word.replace(ending, plural))
      .filter((form) => words.has(form));
  const infinitives = new Set(verbs.map(({ base }) => base));
  // No verb's form in -o takes an -s, participles aside, so livros shows that livro is a noun.
  const pluralised = [...words].filter((word) => /(?<![ai]d|m)o$/.test(word) && words.has(`${word}s`));
  const frequency = written('pt');
  const outgrown = verbs.flatMap(({ base, forms }) =>
    forms.filter(
      (form) => /[ae]$/.test(form) && frequency(form) > NOUN_LEAD * Math.max(frequency(base), 0.05),
    ),
  );
  const nominals = [...new Set([...headwords.keys(), ...thesaurusHeadwords(), ...pluralised, ...outgrown])]
    .filter((base) => words.has(base) && !infinitives.has(base))
    .map((base): Entry => ({
      base,
      kind: 'nominal',
      forms: [base, ...plurals(base), ...(headwords.get(base) ?? [])],
    }));
  return {
    entries: [...verbs, ...nominals],
    words: [...words],
    names,
    inflectedAnswers: true,
    fiveLetterCut: 1850,
  };
}
