/** The two rules that hold a guess to the marks on show: Keep found letters and Every clue binds. */
import { demandsOf, firstBroken, isFinding, type Demand } from '../../words/demands';
import type { Clue } from '../../words/marking';
import type { MechanicFor } from '../mechanic';
import { veil, veiledLetters } from '../modifiers';
import type { RuleId } from '../spec';
import { rowsOn } from './boards';

export function bindsClues(rules: readonly RuleId[]): boolean {
  return rules.includes('every-clue') || rules.includes('keep-found');
}

/** What the rules demand of every guess after a clue. */
export function demandsAfter(rules: readonly RuleId[], clue: Clue): Demand[] {
  if (rules.includes('every-clue')) return demandsOf(clue);
  return rules.includes('keep-found') ? demandsOf(clue).filter(isFinding) : [];
}

export const clueRules: MechanicFor = ({ spec, lexicon }) => {
  if (!bindsClues(spec.rules)) return null;
  const veiled = veiledLetters(spec, lexicon.alphabet);
  return {
    refuseWord: (state, key) =>
      firstBroken(
        key,
        rowsOn(state, 0).flatMap((row) => demandsAfter(spec.rules, veil(veiled, row))),
      ),
  };
};
