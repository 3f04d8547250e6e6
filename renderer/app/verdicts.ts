/** What the history and the coach have to say of a finished round. */
import type { Ending } from '../../shared/coach/own-round';
import { tallyOf } from '../../shared/records/history';
import type { News } from '../../shared/records/news';
import type { FinishedRound } from '../../shared/round/stored';
import { tallyToday } from '../../shared/view/view';
import { askNext } from '../coach/client';
import type { Services } from './services';

/** Null for a round that counts in nothing. */
export async function newsOn(app: Services, round: FinishedRound): Promise<News | null> {
  const tally = tallyOf(round);
  if (tally.mode === 'custom') return null;
  return app.request('news', { ...tallyToday(app.view, tally), day: round.day, id: round.id });
}

/** A word that dodges is measured against the coach, since no number of rows is. */
export function hasPar({ spec, result }: FinishedRound): boolean {
  return spec.marks === 'evasive' && result.outcome === 'won';
}

let latest: { id: string; ending: Promise<Ending | null> } | undefined;

/** How the coach does on the same deal, or null if it cannot say. The screen and the share text ask once between them. */
export function coachOn(app: Services, round: FinishedRound): Promise<Ending | null> {
  if (latest?.id !== round.id) {
    const ending = askNext('par', round, app.sourceOf(round.words));
    latest = { id: round.id, ending: ending.catch(() => null) };
  }
  return latest.ending;
}
