/** The fields that several kinds of code have: a spec, a script and a name. */
import { keysOf } from '../../basics/collections';
import { hasFixedParts, PRESETS, type PresetId } from '../../rules/presets';
import { MODIFIER_IDS, PARTS, problemWith, RULE_IDS, type Parts, type Spec } from '../../rules/spec';
import { LANGUAGE_IDS } from '../../words/languages';
import { plainText } from '../../words/lists/entries';
import { isAlphabet } from '../../words/other-alphabets';
import { languageOf, type Script } from '../../words/words';
import { ensure, NewerCode, write, type Reader } from './digits';
import { LONGEST_NAME } from '../saved';

const LANGUAGE_OR_NONE = [null, ...LANGUAGE_IDS];

/** A preset stands for its parts, if they are fixed. */
export function writeSpec(spec: Spec, game: PresetId | null): number[] {
  return [
    ...(game && hasFixedParts(game)
      ? []
      : keysOf(PARTS).flatMap((part) => write.choice<unknown>(PARTS[part], spec[part]))),
    ...write.subset(RULE_IDS, spec.rules),
    ...write.subset(MODIFIER_IDS, spec.modifiers),
  ];
}

export function readSpec(read: Reader, game: PresetId | null): Spec {
  const parts =
    game && hasFixedParts(game)
      ? PRESETS[game]
      : (Object.fromEntries(keysOf(PARTS).map((part) => [part, read.choice<unknown>(PARTS[part])])) as Parts);
  const spec = { ...parts, rules: read.subset(RULE_IDS), modifiers: read.subset(MODIFIER_IDS) };
  if (problemWith(spec)) throw new NewerCode();
  return spec;
}

export function writeScript(script: Script): number[] {
  return [
    ...write.choice(LANGUAGE_OR_NONE, languageOf({ script })),
    ...('letters' in script ? write.text(script.letters) : []),
  ];
}

export function readScript(read: Reader): Script {
  const language = read.choice(LANGUAGE_OR_NONE);
  if (language) return { language };
  const letters = read.text();
  ensure(isAlphabet(letters));
  return { letters };
}

export function writeName(name: string): number[] {
  return write.text(plainText(name, LONGEST_NAME));
}

export function readName(read: Reader): string {
  return plainText(read.text(), LONGEST_NAME);
}
