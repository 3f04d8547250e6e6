/** Which round a player gets when they ask for one: a parked one, a finished one or a new one. */
import type { Challenge } from '../challenge';
import type { FinishedRound, SavedRound, Setup } from '../formats';
import { GAMES } from '../games';
import { MODE_OF, type GameId, type Language } from '../ids';
import { dailyAnswers, dailySeed } from '../round/daily';
import { reopened, toSaved, unplayed } from '../round/round';
import type { Lexicon } from '../words/lexicon';
import { placeOf, type Session } from './session';
import { optionsFor, optionsKey } from './settings';

export type Wish = { language: Language; game: GameId } & (
  | { kind: 'daily'; day: number }
  | { kind: 'practice' }
  | { kind: 'custom'; answers: string[] }
  | ({ kind: 'challenge' } & Challenge)
);

/** What a new round needs to know of the player's history. */
export interface Past {
  /** The finished round of the daily that was asked for. */
  record: FinishedRound | null;
  streak: number;
  /** Answers met in any daily, and then those met in this game's practice, the longest ago first. */
  met: string[];
}

export const NO_PAST: Past = { record: null, streak: 0, met: [] };

function unfinished({ round, parked }: Session): SavedRound[] {
  return round && !round.result ? [toSaved(round), ...parked] : parked;
}

function grants(setup: Setup, wish: Wish): boolean {
  if (placeOf(setup) !== placeOf(wish)) return false;
  if (wish.kind === 'daily') return MODE_OF[setup.kind] === 'daily' && setup.day === wish.day;
  if (setup.kind !== wish.kind) return false;
  if (wish.kind === 'challenge' && (setup.seed !== wish.seed || optionsKey(setup) !== optionsKey(wish)))
    return false;
  return wish.kind === 'practice' || setup.answers.join() === wish.answers.join();
}

/** The unfinished round that a wish asks for, if there is one. */
export function findUnfinished(session: Session, wish: Wish): SavedRound | undefined {
  return unfinished(session).find(({ setup }) => grants(setup, wish));
}

/** The unfinished round that was left in a game, unless the player has since chosen the other mode. */
export function findLeft(session: Session, place: Pick<Wish, 'language' | 'game'>): SavedRound | undefined {
  const modes = [session.settings.mode, 'custom'];
  return unfinished(session).find(
    ({ setup }) => setup.id === session.left[placeOf(place)] && modes.includes(MODE_OF[setup.kind]),
  );
}

/** Unmet answers, or once those run out the ones met longest ago. Never one of today's dailies. */
function practiceAnswers(
  lexicon: Lexicon,
  count: number,
  seed: number,
  met: readonly string[],
  today: number,
): string[] {
  const dailies = Object.entries(GAMES).flatMap(([id, game]) =>
    dailyAnswers(lexicon, id as GameId, game.answerCount, today),
  );
  const order = lexicon.shuffledAnswers(seed).filter((word) => !dailies.includes(word));
  const without = (words: readonly string[]): string[] => {
    const avoided = new Set(words);
    return order.filter((word) => !avoided.has(word));
  };
  const unmet = without(met);
  return (unmet.length >= count ? unmet : without(met.slice(-Math.floor(order.length / 2)))).slice(0, count);
}

/** `chance` is fresh randomness, which comes from outside so that this stays pure. */
export function deal(
  { settings, today }: Pick<Session, 'settings' | 'today'>,
  wish: Wish,
  lexicon: Lexicon,
  past: Past,
  chance: Pick<Setup, 'id' | 'seed'>,
): SavedRound {
  if (past.record) return reopened(past.record);
  const { language, game, kind } = wish;
  const { answerCount } = GAMES[game];
  const setup = { ...chance, game, language, kind, day: 0, streak: 0, ...optionsFor(settings, game) };
  switch (wish.kind) {
    case 'daily':
      return unplayed({
        ...setup,
        ...(wish.day === today ? { streak: past.streak } : { kind: 'archive' }),
        day: wish.day,
        seed: dailySeed(language, game, wish.day),
        answers: dailyAnswers(lexicon, game, answerCount, wish.day),
      });
    case 'practice':
      return unplayed({
        ...setup,
        streak: past.streak,
        answers: practiceAnswers(lexicon, answerCount, chance.seed, past.met, today),
      });
    case 'custom':
    case 'challenge':
      return unplayed({ ...setup, ...wish });
  }
}
