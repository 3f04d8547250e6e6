/** Sets the trainer to work while a screen shows its results or the player rests, and stops it when they go on. */
import { wordsId } from '../../shared/words/words';
import type { App } from '../app/app.svelte';
import type { Occasion } from './trainer.svelte';
import { trainingWords } from './words';

/** How long each occasion has to last first. The statistics are left time to be drawn. */
const WAITS_MS = { overview: 250, rest: 15_000 };

function occasionIn({ view: { round, dialog, settings } }: App): Occasion | null {
  if (dialog === 'training' || dialog === 'overview') return dialog;
  return !settings.language || round?.result === null || dialog === 'review' ? null : 'rest';
}

export function trainOnOccasion(app: App): void {
  const occasion = $derived(occasionIn(app));
  /** A rest ends with any change at all. */
  const spell = $derived(occasion === 'rest' ? app.view : `${wordsId(trainingWords(app))} ${app.view.today}`);
  $effect(() => {
    const now = occasion;
    if (!now || !spell) return;
    const going = new AbortController();
    const work = (): void =>
      void import('./trainer.svelte').then(({ trainer }) => trainer.work(app, now, going.signal));
    const timer = now === 'training' ? void work() : setTimeout(work, WAITS_MS[now]);
    return () => {
      clearTimeout(timer);
      going.abort();
    };
  });
}
