/** The review of the finished round on screen. It begins before it is asked for, and goes with the round. */
import { untrack } from 'svelte';
import type { Report } from '../../shared/coach/report';
import type { App } from '../app/app.svelte';
import { reuse } from '../app/reuse';
import { ask } from './client';

/** The first frames of a round's ending, or of a start, have the processor to themselves. */
const GRACE_MS = 200;

class Reviewing {
  report = $state.raw<Report | null>(null);
  isBegun = $state(false);
  hasFailed = $state(false);
}

export const reviewing = new Reviewing();

export function reviewFinishedRounds(app: App): void {
  const record = $derived(app.view.round?.result?.record);
  const finished = $derived(record?.id);
  let wanted = $state<string>();
  const due = $derived(wanted === finished ? finished : undefined);
  $effect.pre(() => {
    if (app.view.dialog === 'review') wanted = finished;
  });
  $effect(() => {
    if (!finished) return;
    const timer = setTimeout(() => (wanted = finished), GRACE_MS);
    return () => clearTimeout(timer);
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
    reviewing.isBegun = true;
    return () => {
      leaving.abort();
      [reviewing.report, reviewing.isBegun, reviewing.hasFailed] = [null, false, false];
    };
  });
}
