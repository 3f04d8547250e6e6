/** The rules screen shows the thing itself: a tile that lies, and a word that dodges. */
import { evade } from '../rules/mechanics/evasive';
import type { Lexicon } from '../words/lexicon';
import { markGuess } from '../words/marking';
import { tilesOf, type TileView } from './board';
import { wordsToTry, type Example } from './examples';

export interface Lie {
  /** The same row while one tile lies, and once the truth is out. */
  told: TileView[];
  exposed: TileView[];
  letter: string;
}

export interface Dodge {
  tiles: TileView[];
  guess: string;
  /** A few of the words that it hid among, the guess included, and whether it still may be each. */
  words: { spelling: string; isLeft: boolean }[];
}

const MOST_OF_A_KIND = 3;

export function lieIn(examples: readonly Example[]): Lie | null {
  const example = examples.find(({ mark }) => mark === 'absent');
  if (!example) return null;
  const { tiles, slot } = example;
  return {
    told: tiles.with(slot, { ...tiles[slot], mark: 'correct' }),
    exposed: tiles.with(slot, { ...tiles[slot], lie: 'correct' }),
    letter: tiles[slot].letter,
  };
}

export function dodgeIn(lexicon: Lexicon): Dodge | null {
  const hiding = wordsToTry(lexicon).map((key) => ({ key, spelling: lexicon.spell(key) }));
  if (hiding.length < 2) return null;
  const [guess] = hiding;
  const left = evade(hiding, guess.key);
  const dropped = hiding.filter((word) => !left.includes(word));
  return {
    tiles: tilesOf({ ...guess, ...markGuess(guess.key, left[0].key) }),
    guess: guess.spelling,
    words: [...dropped.slice(0, MOST_OF_A_KIND), ...left.slice(0, MOST_OF_A_KIND)].map((word) => ({
      spelling: word.spelling,
      isLeft: left.includes(word),
    })),
  };
}
