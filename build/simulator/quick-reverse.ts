/** Reverse for the simple players, straight from the game's obligations. A whole `Play` would halve their speed. */
import type { Ending } from '../../shared/coach/own-round';
import { allowedWords } from '../../shared/rules/mechanics/survive';
import { afterGuess, noObligations, type Bind } from '../../shared/rules/obligations';
import type { RuleId } from '../../shared/rules/spec';
import type { Lexicon } from '../../shared/words/lexicon';
import { patternOf } from '../../shared/words/marking';
import { sizeOf } from '../../shared/words/word-set';
import type { Strategy } from './strategies';

interface Game {
  lexicon: Lexicon;
  rules: readonly RuleId[];
  rows: number;
  /** For a player who always chooses alike: where each path has led before. */
  known?: Map<string, Bind>;
}

/** Positions are kept until their sets have this many words between them. */
const MOST_KEPT = 2e8;

export function playReverse(
  { lexicon, rules, rows, known }: Game,
  strategy: Strategy,
  answer: number,
  shunned: number,
): Ending {
  const words = allowedWords(lexicon, rules);
  let bind: Bind = { obligations: noObligations(lexicon.length), playable: words, legal: words };
  for (let guesses = 1, path = ''; ; guesses++) {
    const { locks, moving } = bind.obligations;
    const guess = strategy({ words: bind.legal, found: [locks, moving], path, shunned });
    if (guess === answer) return { outcome: 'found', guesses };
    if (guesses === rows) return { outcome: 'survived', guesses };
    const pattern = patternOf(lexicon.keyOf(guess), lexicon.keyOf(answer));
    path += String.fromCharCode(guess >>> 16, guess, pattern);
    const next = known?.get(path);
    bind = next ?? afterGuess(lexicon, rules, bind, lexicon.keyOf(guess), pattern);
    if (known && !next && known.size * lexicon.size < MOST_KEPT) known.set(path, bind);
    if (sizeOf(bind.legal, 2) === 1) return { outcome: 'cornered', guesses };
  }
}
