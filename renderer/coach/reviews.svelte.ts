/** The review of the finished round on screen. It begins before it is asked for, and goes with the round. */
import { untrack } from 'svelte';
import type { Report } from '../../shared/coach/report';
import type { App } from '../app/app.svelte';
import { reuse } from '../app/reuse';
import { ask } from './client';

class Reviewing {
  report = $state.raw<Report | null>(null);
  hasFailed = $state(false);
}

export const reviewing = new Reviewing();

export function reviewFinishedRounds(app: App): void {
  /** Start-up does no thinking, so the round that it reopens waits to be asked about. */
  let reopened = $state(app.view.round?.result?.record.id);
  const record = $derived(app.view.round?.result?.record);
  const due = $derived(record?.id === reopened ? undefined : record?.id);
  $effect.pre(() => {
    if (app.view.dialog === 'review') reopened = undefined;
  });
  $effect.pre(() => {
    const round = due && untrack(() => record);
    if (!round) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const onPart = (latest: Report): void => void (reviewing.report = reuse(reviewing.report, latest));
    ask('review', round, app.sourceOf(round.words), { signal, onPart }).then(
      onPart,
      () => (reviewing.hasFailed = !signal.aborted),
    );
    return () => {
      leaving.abort();
      [reviewing.report, reviewing.hasFailed] = [null, false];
    };
  });
}
