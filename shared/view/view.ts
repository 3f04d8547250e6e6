/** The only thing that components, sounds and speech get to see. It holds no hidden fact. */
import { remembered } from '../basics/collections';
import { tallyOf, type Tally, type TallyOnDay } from '../records/history';
import type { RaceResult } from '../records/race';
import { guessesOf, isBegun, MODE_OF, type SavedRound } from '../round/stored';
import { aidsFor, gameInView, gameOn, type Game } from '../session/choices';
import { raceInView } from '../session/racing';
import { isCovered, isPoolInView, type Session } from '../session/session';
import { ghostOf, type GhostView } from './ghost';
import { labelOf, roundViewOf, type RoundLabel, type RoundView } from './round-view';

export interface ParkedRound extends RoundLabel {
  /** Its latest guess, which tells it from others of its kind. */
  lastWord: string;
}

export interface View extends Pick<
  Session,
  'settings' | 'lists' | 'today' | 'dialog' | 'subject' | 'isNarrow'
> {
  /** The game that the menu and the rules screen are about. */
  game: Game;
  isCountInView: boolean;
  isPoolInView: boolean;
  round: RoundView | null;
  ghost: GhostView | null;
  /** Every race, without its moves. */
  races: RaceResult[];
  /** Rounds that were left unfinished, the latest first. */
  parked: ParkedRound[];
  /** Those, and the round on screen, that have been begun and not finished. */
  begun: RoundLabel[];
}

const results = new WeakMap<Session['races'], RaceResult[]>();

function parkedOf(round: SavedRound): ParkedRound {
  // Home must not be a place to study a board from while its clock is stopped.
  const isOpen = round.spec.clock === 'none';
  return { ...labelOf(round), lastWord: (isOpen && guessesOf(round).at(-1)?.word) || '' };
}

export function viewOf(session: Session): View {
  const { settings, lists, today, dialog, subject, isNarrow, round, parked } = session;
  const game = round ? gameInView(settings, round) : gameOn(gameInView(settings, null), today);
  const race = raceInView(session);
  return {
    settings,
    lists,
    today,
    dialog,
    subject,
    isNarrow,
    game,
    isCountInView: aidsFor(settings, game.id, game.spec).count,
    isPoolInView: isPoolInView(session),
    round: round && roundViewOf(round, settings, isCovered(session)),
    ghost: round && race ? ghostOf(round, race) : null,
    races: remembered(results, session.races, () =>
      session.races.map(({ rival, verdict, opened }) => ({ rival, verdict, opened })),
    ),
    parked: parked.filter((saved) => isBegun(saved) || MODE_OF[saved.kind] === 'custom').map(parkedOf),
    begun: [...(round?.result === null ? [round] : []), ...parked].filter(isBegun).map(labelOf),
  };
}

/** The unfinished rounds of one tally. */
export function begunIn({ begun }: Pick<View, 'begun'>, tally: Tally): RoundLabel[] {
  return begun.filter((round) => {
    const { game, words, mode } = tallyOf(round);
    return game === tally.game && words === tally.words && mode === tally.mode;
  });
}

/** What the history needs to say how a tally stands today. */
export function tallyToday(view: Pick<View, 'begun' | 'today'>, tally: Tally): TallyOnDay {
  const begun = begunIn(view, tally).filter(({ kind }) => kind === 'daily');
  return { ...tally, day: view.today, begun: begun.map(({ day }) => day) };
}
