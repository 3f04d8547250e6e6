/** How the player's day stands, as the history has it. */
import { dayCard, type DayCard } from '../../shared/i18n/day-summary';
import { tallyOf, type Standing } from '../../shared/records/history';
import { choiceId, type Game } from '../../shared/session/choices';
import { tallyFor } from '../../shared/session/deal';
import { lineupOf } from '../../shared/session/lineup';
import { placeOf } from '../../shared/session/parking';
import { tallyToday } from '../../shared/view/view';
import { askedOfHistory } from './asked.svelte';
import type { Services } from './services';

export function keyOf({ id, words }: Game): string {
  return placeOf(id, choiceId(words));
}

/** Gives a game's daily standing, once the history has answered. */
export function followStandings(
  app: Services,
  games: () => readonly Game[],
): (game: Game) => Standing | undefined {
  const { begun, today } = $derived(app.view);
  const standings = askedOfHistory(app, async () => {
    const wanted = games();
    const tallies = wanted.map((game) => tallyToday({ begun, today }, tallyFor(game, 'daily')));
    const all = await app.request('standings', tallies);
    return Object.fromEntries(wanted.map((game, index) => [keyOf(game), all[index]]));
  });
  return (game) => standings.value?.[keyOf(game)];
}

export interface Day {
  readonly games: Game[];
  /** Those not finished yet, in order. Undefined until the history has answered. */
  readonly left: Game[] | undefined;
  standingOf: (game: Game) => Standing | undefined;
}

export function followDay(app: Services): Day {
  const { settings, today } = $derived(app.view);
  const games = $derived(lineupOf(settings, today));
  const standingOf = followStandings(app, () => games);
  return {
    standingOf,
    get games() {
      return games;
    },
    get left() {
      return games.every(standingOf) ? games.filter((game) => !standingOf(game)?.result) : undefined;
    },
  };
}

/** Every daily finished today, in the player's day or not. */
export async function askDay({ view, request, t }: Services): Promise<DayCard> {
  const rounds = await request('dailiesOn', view.today);
  const standings = await request(
    'standings',
    rounds.map((round) => tallyToday(view, tallyOf(round))),
  );
  return dayCard(
    view.today,
    rounds,
    standings.map(({ streak }) => streak),
    t,
  );
}
