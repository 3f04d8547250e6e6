/** The coach: an adviser suited to the game, behind a memory of the positions it has seen. */
import { GAMES } from '../games';
import type { Play } from '../games/game';
import type { GameId } from '../ids';
import { remembered } from '../lists';
import { veiledScene } from '../round/round';
import type { Options } from '../session/settings';
import type { Lexicon } from '../words/lexicon';
import type { Adviser, Choice, Effort } from './advisers/adviser';
import { corneringAdviser } from './advisers/cornering';
import { doubtingAdviser } from './advisers/doubting';
import { solvingAdviser } from './advisers/solving';
import { survivingAdviser } from './advisers/surviving';
import { openingFor } from './openings';
import { PatternTable } from './patterns';
import { positionOf, type Position } from './position';

function adviserFor(table: PatternTable, game: GameId, options: Options, effort: Effort): Adviser {
  const { coaching } = GAMES[game];
  switch (coaching.kind) {
    case 'solve':
      return solvingAdviser(table, options, effort);
    case 'corner':
      return corneringAdviser(table);
    case 'survive':
      return survivingAdviser(table, options.rules, effort);
    case 'doubt':
      return doubtingAdviser(table, options.modifiers, coaching.odds);
  }
}

export class Coach {
  readonly table: PatternTable;
  readonly adviser: Adviser;
  readonly #choices = new Map<string, Choice>();

  /** `rows` is the game's own limit, unless the simulator is trying another. */
  constructor(
    readonly lexicon: Lexicon,
    game: GameId,
    private readonly options: Options,
    effort: Effort,
    private readonly rows = GAMES[game].rows,
  ) {
    this.table = new PatternTable(lexicon, options.modifiers);
    this.adviser = adviserFor(this.table, game, options, effort);
    const opening = rows === GAMES[game].rows ? openingFor(lexicon, game, options) : undefined;
    if (opening) this.#choices.set('', opening);
  }

  /** The coach's only window on a round: its scene while still in play. */
  look(play: Play, elapsed = 0): Position {
    return positionOf(this.lexicon, veiledScene(play, this.options.modifiers, elapsed, null), this.rows);
  }

  choose(position: Position): Choice {
    return remembered(this.#choices, position.key, () => this.adviser.best(position));
  }
}
