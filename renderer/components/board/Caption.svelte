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
  const parts = $derived(round.keyboard.boards.length > 1 ? round.keyboard.boards : null);
  /** With split keys, a pick matters only to the pool and to hints. */
  const isPicked = $derived(
    board === round.focus && !round.result && (!parts || round.aids.pool || round.terms.hints !== undefined),
  );
  const count = $derived(round.aids.count && !round.result ? round.counts.at(board) : null);
</script>

<div class="caption">
  <button
    class={{ picked: isPicked }}
    aria-label={app.t.board(board + 1)}
    aria-pressed={board === round.focus}
    disabled={state !== 'open' && !round.result}
    onclick={() => app.send({ type: 'pick', board })}
  >
    {#if parts}
      <span class="sign">
        {#each parts as part (part)}<i class={{ own: part === board }}></i>{/each}
      </span>
    {:else}
      {board + 1}
    {/if}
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
    contain: inline-size;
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
    border-radius: calc(var(--radius) * 0.5);
    color: var(--muted);
  }

  .picked {
    background: var(--ink);
    color: var(--paper);
  }

  .sign {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1px;
    width: 15px;
    height: 15px;
    forced-color-adjust: none;
  }

  i {
    border-radius: 1.5px;
    background: color-mix(in srgb, currentColor 25%, transparent);
  }

  .own {
    background: currentColor;
  }

  .found {
    color: var(--accent);
  }

  .missed {
    color: var(--danger);
  }
</style>
