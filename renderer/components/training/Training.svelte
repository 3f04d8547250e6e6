<!-- The day's puzzles, beside the player's progress. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { untrack } from 'svelte';
  import type { Serving } from '../../../shared/coach/training/serving';
  import { wordsId } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import { trainer, trainingWords } from '../../training/trainer.svelte';
  import Dialog from '../dialogs/Dialog.svelte';
  import Progress from './Progress.svelte';
  import Puzzle from './Puzzle.svelte';

  /** Rounds scored while the player thinks. */
  const MOST_ROUNDS = 20;

  const app = useApp();
  const t = $derived(app.t);
  const id = $derived(wordsId(trainingWords(app)));
  const today = $derived(app.view.today);
  let served = $state.raw<Serving['served'] | 'failed'>();
  let shown = $state(0);
  /** With each puzzle as it stands now. */
  const todays = $derived(
    (typeof served === 'object' ? served : []).map(({ puzzle, posed }) => ({
      puzzle: trainer.kept?.puzzles.find((kept) => kept.id === puzzle.id) ?? puzzle,
      posed,
    })),
  );
  const untried = $derived(todays.findIndex(({ puzzle }) => !puzzle.outcome));

  async function prepare(signal: AbortSignal): Promise<void> {
    served = undefined;
    try {
      served = await trainer.serve(app, trainingWords(app), today, signal);
      shown = Math.max(0, untried);
      await trainer.catchUp(app, MOST_ROUNDS, signal);
    } catch {
      if (!signal.aborted) served = 'failed';
    }
  }

  $effect(() => {
    void [id, today];
    const open = new AbortController();
    void untrack(() => prepare(open.signal));
    return () => open.abort();
  });
</script>

<Dialog title={t.commands.training} wide>
  <div class="layout">
    <div class="stack">
      {#if !served}
        <p class="muted" role="status">{t.training.preparing}</p>
        <progress aria-label={t.training.preparing}></progress>
      {:else if todays.length === 0}
        <p role="alert">{t.training.failed}</p>
      {:else}
        {#key todays[shown].puzzle.id}
          <Puzzle {...todays[shown]} onnext={untried < 0 ? null : () => (shown = untried)}>
            <div class="row steps" role="group" aria-label={t.training.today}>
              {#each todays as { puzzle: { id, outcome } }, index (id)}
                <button
                  class={['button icon', { primary: outcome === 'passed' }]}
                  aria-label={[t.training.puzzle(index + 1), outcome && t.training.outcomes[outcome]]
                    .filter(Boolean)
                    .join(', ')}
                  aria-current={index === shown}
                  data-puzzle={outcome ?? 'open'}
                  onclick={() => (shown = index)}
                >
                  {#if outcome === 'passed'}<Check />{:else if outcome}<RotateCcw />{:else}{index + 1}{/if}
                </button>
              {/each}
            </div>
          </Puzzle>
        {/key}
      {/if}
    </div>
    <Progress />
  </div>
</Dialog>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.6rem;
    align-items: start;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .steps {
    flex: none;
    gap: 0.3rem;
  }

  [aria-current='true'] {
    box-shadow:
      inset 0 0 0 2px var(--ink),
      inset 0 0 0 4px var(--card);
  }

  @container (width > 42rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 16rem;
    }
  }
</style>
