/** Example rows for the rules screen, played through the game itself with the words of the round. */
import { Play } from '../rules/play';
import { PRESETS } from '../rules/presets';
import { specOf, type Parts } from '../rules/spec';
import type { Lexicon } from '../words/lexicon';
import { PLAIN_MARKS, type Mark } from '../words/marking';
import { tilesOf, type TileView } from './board';

export interface Example {
  mark: Mark;
  tiles: TileView[];
  /** The tile that shows the mark. */
  slot: number;
}

/** How many words are tried against one another, with and without a repeated letter. */
const TRIED = 20;

function repeatsALetter(key: string): boolean {
  return new Set(key).size < key.length;
}

/** With no dictionary to draw on, runs of the alphabet show the marks and give away no word of the list. */
export function wordsToTry({ keys, answerCount, alphabet, length, acceptsAnything }: Lexicon): string[] {
  if (acceptsAnything) {
    const letters = alphabet.letters.repeat(length);
    return [
      letters.slice(0, length),
      letters.slice(1, length + 1),
      letters[0] + letters.slice(2, length + 1),
    ];
  }
  return [false, true].flatMap((repeats) => {
    const words = keys.slice(0, answerCount).filter((key) => repeatsALetter(key) === repeats);
    const step = Math.ceil(words.length / TRIED);
    return words.filter((_, index) => index % step === step >> 1);
  });
}

/** For each mark that the game has, one guess that shows it. */
export function examplesOf({ goal }: Parts, lexicon: Lexicon): Example[] {
  const spec = specOf({ ...PRESETS.classic, goal });
  const words = wordsToTry(lexicon);
  const marks: Mark[] = [...PLAIN_MARKS.toReversed(), ...(goal === 'survive' ? (['spent'] as const) : [])];
  const used = new Set<string>();
  return marks.flatMap((mark) => {
    // Only a repeated letter can be spent, and one would muddle the three plain marks.
    const guesses = words.filter((key) => repeatsALetter(key) === (mark === 'spent'));
    for (const key of guesses.toSorted((a, b) => Number(used.has(a)) - Number(used.has(b)))) {
      for (const answer of words.filter((other) => other !== key)) {
        const start = Play.start(
          { spec, deal: { seed: 0, answers: [answer], terms: {} }, streak: 0 },
          lexicon,
        );
        const [row] = start.guess(key).show().boards[0].rows;
        const slot = row.marks.indexOf(mark);
        if (slot < 0) continue;
        used.add(key);
        return [{ mark, tiles: tilesOf(row), slot }];
      }
    }
    return [];
  });
}
