/** Spanish: the RLA-ES dictionary, whose headwords are base forms. */
import { formsOf, readHunspell, type Root } from '../hunspell';
import { toEntries, type Source } from '../source';

const CONJUGATION = /[DEIRX]/;
/** Conjugation, and the flags beyond ASCII, which join pronouns on. */
const VERB_FORMS = /[DEIRX\u0080-\uffff]/;
const NUMBER_AND_GENDER = /[GS]/;
/** Suffixes that make a word of its own, such as -ción and -ble. Each gives the word, then its plural. */
const DERIVATION = /[ABCFJKLMOPQT]/;

function pairs(roots: Root[], flags: RegExp): [string, string][] {
  return roots.flatMap((root) => formsOf(root, flags).map((form): [string, string] => [form, root.word]));
}

export function spanish(): Source {
  const { roots, words, names } = readHunspell('dictionary-es');
  const verbs = roots.filter((root) => formsOf(root, CONJUGATION).length > 0);
  const derived = roots
    .flatMap((root) => formsOf(root, DERIVATION))
    .flatMap((form, index, all): [string, string][] =>
      index > 0 && form.endsWith('s') ? [[form, all[index - 1]]] : [],
    );
  return {
    entries: [
      ...toEntries('verb', pairs(verbs, VERB_FORMS)),
      ...toEntries('nominal', [...pairs(roots, NUMBER_AND_GENDER), ...derived]),
    ],
    words: [...words],
    names,
  };
}
