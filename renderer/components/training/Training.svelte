<!-- The day's puzzles, beside the player's progress. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { untrack } from 'svelte';
  import { useApp } from '../../app/context';
  import { expectQuestions } from '../../coach/client';
  import { trainer } from '../../training/trainer.svelte';
  import Dialog from '../dialogs/Dialog.svelte';
  import Progress from './Progress.svelte';
  import Puzzle from './Puzzle.svelte';

  const app = useApp();
  const t = $derived(app.t);
  /** With each puzzle as it stands now. */
  const todays = $derived(
    (trainer.day?.served ?? []).map(({ puzzle, posed }) => ({
      puzzle: trainer.kept?.puzzles.find((kept) => kept.id === puzzle.id) ?? puzzle,
      posed,
    })),
  );
  const untried = $derived(todays.findIndex(({ puzzle }) => !puzzle.outcome));
  /** The puzzle after the last is one that the coach is still making. */
  const next = $derived(untried < 0 && !trainer.day?.isWhole ? todays.length : untried);
  const hasBegun = $derived(todays.length > 0);
  let shown = $derived(hasBegun ? untrack(() => Math.max(0, next)) : 0);

  $effect(expectQuestions);
</script>

<Dialog title={t.commands.training} wide>
  <div class="layout">
    <div class="stack">
      {#if shown >= todays.length && !trainer.day?.isWhole}
        <p class="muted" role="status">{t.training.preparing}</p>
        <progress aria-label={t.training.preparing}></progress>
      {:else if shown >= todays.length}
        <p role="alert">{t.training.failed}</p>
      {:else}
        {#key todays[shown].puzzle.id}
          <Puzzle {...todays[shown]} onnext={next < 0 ? null : () => (shown = next)}>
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
