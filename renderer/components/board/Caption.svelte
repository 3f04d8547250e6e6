<!-- The line over one of several boards: which it is, and how it stands. A click picks the board. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import X from '@lucide/svelte/icons/x';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import Counter from '../round/Counter.svelte';

  const { round, board }: { round: RoundView; board: number } = $props();
  const app = useApp();
  const { state, solution } = $derived(round.boards[board]);
  const isSplit = $derived(round.keyboard.boards.length > 1);
  /** With split keys, a pick matters only to the pool and to hints. */
  const isPicked = $derived(
    board === round.focus &&
      !round.result &&
      (!isSplit || round.aids.pool || round.terms.hints !== undefined),
  );
  const count = $derived(round.aids.count && !round.result ? round.counts.at(board) : null);
</script>

<div class="caption" style:--letters={round.words.length}>
  <button
    class={{ picked: isPicked }}
    aria-label={app.t.board(board + 1)}
    aria-pressed={board === round.focus}
    disabled={state !== 'open' && !round.result}
    onclick={() => app.send({ type: 'pick', board })}
  >
    {board + 1}
  </button>
  {#if solution}
    <span class="found"><Check />{solution.guess}</span>
  {:else if round.result}
    <span class="missed word" lang={round.alphabet.locale}><X />{round.result.answers[board].spelling}</span>
  {:else if state === 'waiting'}
    <span class="muted" role="img" aria-label={app.t.boards.covered}><Lock /></span>
  {:else if count}
    <Counter {count} {board} compact />
  {/if}
</div>

<style>
  .caption {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: space-between;
    height: var(--caption);
    font-size: 0.82rem;
    font-weight: 650;
    container-type: inline-size;
  }

  .caption > * {
    display: flex;
    gap: 0.15em;
    align-items: center;
  }

  button {
    justify-content: center;
    min-width: 24px;
    height: 24px;
    padding: 0 0.25em;
    border-radius: calc(var(--radius) * 0.5);
    color: var(--muted);
  }

  .picked {
    background: var(--ink);
    color: var(--paper);
    /* Forced colours drop the fill, and draw this. */
    border: 1px solid transparent;
  }

  .found {
    color: var(--accent);
  }

  /* Over a narrow board the cross gives way first, and then the word shrinks. */
  .missed {
    min-width: 0;
    color: var(--danger);
    font-size: min(1em, (100cqw - 30px) / (var(--letters) * 0.85));

    :global(svg) {
      flex-shrink: 1;
    }
  }
</style>
