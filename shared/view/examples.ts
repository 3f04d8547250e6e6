/** Example rows for the rules screen, played through the game itself. */
import { GAMES } from '../games';
import type { GameId } from '../ids';
import type { Lexicon } from '../words/lexicon';
import type { Mark } from '../words/marking';
import { tilesOf, type TileView } from './board';

export interface Example {
  mark: Mark;
  tiles: TileView[];
  /** The tile that shows the mark. */
  slot: number;
}

/** For each mark of the game's legend, one guess against the answer that shows it. */
export function examplesOf(
  game: GameId,
  lexicon: Lexicon,
  answer: string,
  guesses: Partial<Record<Mark, string>>,
): Example[] {
  const definition = GAMES[game];
  const play = definition.start({ seed: 0, answers: [answer], rules: [], modifiers: [], streak: 0 }, lexicon);
  return definition.legend.toReversed().map((mark) => {
    const [[row]] = play.guess(guesses[mark] ?? answer, 0).show(0, 'lost').boards;
    return { mark, tiles: tilesOf(lexicon, { ...row, lies: undefined }), slot: row.marks.indexOf(mark) };
  });
}
