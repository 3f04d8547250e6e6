/** Scores past rounds while the player rests between two, and stops the moment that they go on. */
import type { App } from '../app/app.svelte';

const IDLE_MS = 15_000;
/** For each rest, so that a long history is caught up with a little at a time. */
const MOST_ROUNDS = 20;

export function scoreWhenIdle(app: App): void {
  $effect(() => {
    const { round, dialog, settings } = app.view;
    if (!settings.language || round?.result === null || dialog === 'review' || dialog === 'training') return;
    const rest = new AbortController();
    const timer = setTimeout(
      () =>
        void import('./trainer.svelte').then(({ trainer }) => trainer.catchUp(app, MOST_ROUNDS, rest.signal)),
      IDLE_MS,
    );
    return () => {
      clearTimeout(timer);
      rest.abort();
    };
  });
}
