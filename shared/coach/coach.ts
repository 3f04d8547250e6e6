/** The coach: it looks at a round, and thinks in the way that suits the position. */
import { range, remembered, sum } from '../basics/collections';
import { veiledLetters } from '../rules/modifiers';
import type { Spec } from '../rules/spec';
import type { Terms } from '../rules/terms';
import type { Lexicon } from '../words/lexicon';
import { idsOf } from '../words/word-set';
import type { Adviser, Effort, Thought, Tools } from './advisers/adviser';
import { cornering } from './advisers/cornering';
import { doubting } from './advisers/doubting';
import { juggling } from './advisers/juggling';
import { solving } from './advisers/solving';
import { surviving } from './advisers/surviving';
import { PatternTable } from './patterns';
import { Observer, type Moment, type Position } from './position';
import { Sieve } from './sieve';
import { Vocabulary } from './vocabulary';

/** A rare word is advised only if it saves this many guesses on average, or wins more often. */
const CLEARLY_FEWER = 0.25;
/** With more possible answers than this the search is too narrow to trust a small difference in the chance of winning. */
const FEW_ANSWERS = 50;
/** With more than this to find, there is always an everyday word that does about as well as any. */
const WIDE_OPEN = 100;
const MARGINS = { few: 1e-9, many: 0.02 };
const MOST_REMEMBERED = 50_000;

/** The least difference in the chance of winning that counts, as a share of that chance. */
export function marginIn({ boards }: Position, { isPlayedOut }: Thought): number {
  const isFew = boards.length > 1 || sum(boards.map(({ possible }) => possible.length)) <= FEW_ANSWERS;
  return MARGINS[isPlayedOut && isFew ? 'few' : 'many'];
}

function adviserFor({ spec, terms }: Tools, { boards, waiting }: Position): Adviser {
  if (spec.goal === 'survive') return surviving;
  if (spec.marks === 'evasive') return cornering;
  if (terms.odds) return doubting;
  return boards.length + waiting.count > 1 ? juggling : solving;
}

const tables = new WeakMap<Lexicon, Map<string, PatternTable>>();

export class Coach {
  readonly tools: Tools;
  readonly observer: Observer;
  readonly #choices = new Map<string, number>();

  /** `suspects` are the words that an answer is taken to be among, for as long as any of them fits. */
  constructor(
    lexicon: Lexicon,
    spec: Spec,
    terms: Terms,
    effort: Effort = 'review',
    suspects: readonly number[] = range(lexicon.answerCount),
  ) {
    const veiled = veiledLetters(spec, lexicon.alphabet);
    const byVeil = remembered(tables, lexicon, () => new Map<string, PatternTable>());
    const table = remembered(byVeil, veiled, () => new PatternTable(lexicon, veiled));
    const vocabulary = new Vocabulary(lexicon);
    this.tools = { table, sieve: new Sieve(table), vocabulary, spec, terms, effort };
    const tiers = [
      suspects,
      vocabulary.within('everyday'),
      vocabulary.within('any'),
      idsOf(lexicon.unlisted),
    ];
    this.observer = new Observer(table, terms, tiers, spec.goal === 'find');
  }

  /** Null where a board's word is none that the coach knows. */
  think(position: Position): Thought | null {
    if (position.boards.some(({ possible }) => possible.length === 0)) return null;
    const thought = adviserFor(this.tools, position)(this.tools, position);
    const outlooks = new Map<number, ReturnType<Thought['rate']>>();
    return { ...thought, rate: (guess) => remembered(outlooks, guess, () => thought.rate(guess)) };
  }

  /** The id of the coach's word, or -1 if it has none. */
  choose(moment: Moment): number {
    if (this.#choices.size > MOST_REMEMBERED) this.#choices.clear();
    return remembered(this.#choices, this.observer.keyOf(moment), () => {
      const position = this.observer.look(moment);
      const thought = this.think(position);
      if (!thought) return -1;
      return this.tools.effort === 'thorough' ? thought.best('any') : this.#advise(position, thought);
    });
  }

  /** Whether taking a guess back is better than any word. */
  takesBack(moment: Moment): boolean {
    const { play, at } = moment;
    const { takeBacksLeft, cornered } = play.show(at).figures;
    if (!takeBacksLeft || !play.state.undo) return false;
    if (cornered) return true;
    const thought = this.think(this.observer.look(moment));
    return (
      thought?.takingBack !== undefined &&
      thought.takingBack() > thought.rate(this.choose(moment)).win + MARGINS.few
    );
  }

  /** Whether a rare word could be clearly better than the best everyday one. */
  #hasRoomToGain(position: Position, thought: Thought, usual: number): boolean {
    const { table, spec } = this.tools;
    if (table.lexicon.everydayCount === table.lexicon.size) return false;
    if (spec.goal === 'survive') {
      const { win, guesses } = thought.rate(usual);
      return win < 1 - marginIn(position, thought) || guesses > CLEARLY_FEWER;
    }
    return position.rowsLeft <= 2 || position.boards.some(({ possible }) => possible.length <= WIDE_OPEN);
  }

  /** An everyday word, unless a rare one is clearly better. */
  #advise(position: Position, thought: Thought): number {
    const usual = thought.best('everyday');
    const rare = this.#hasRoomToGain(position, thought, usual) ? thought.best('any') : usual;
    if (rare === usual) return usual;
    const [safe, bold] = [thought.rate(usual), thought.rate(rare)];
    const gain = bold.win - safe.win;
    const isClearlyBetter =
      gain > bold.win * marginIn(position, thought) ||
      (gain >= 0 && safe.guesses - bold.guesses > CLEARLY_FEWER);
    return isClearlyBetter ? rare : usual;
  }
}
