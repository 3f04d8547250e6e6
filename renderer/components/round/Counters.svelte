<!-- Words remaining, one counter for each board. A click opens that board's pool. -->
<script lang="ts">
  import type { RoundView } from '../../../shared/view/view';
  import { useApp } from '../../app/context';

  const { round, onpick }: { round: RoundView; onpick: (board: number) => void } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const several = $derived(round.boards.length > 1);
</script>

<div class={{ several }}>
  {#each round.aids.count ? round.pools : round.pools.slice(0, 1) as pool, board (board)}
    {#if round.aids.count}
      <button
        data-pool-count={pool.count}
        data-band={pool.band}
        title={several ? t.board(board + 1) : t.commands.pool}
        onclick={() => onpick(board)}
      >
        <b style:color="var(--band-{pool.band})">{t.number(pool.count)}</b>
        <span class={several ? 'unseen' : 'muted'}>{t.pool.left(pool.count)}</span>
        {#if pool.change !== 0}<small data-pool-change>{t.signed(pool.change)}</small>{/if}
      </button>
    {:else}
      <button onclick={() => onpick(board)}>{t.commands.pool}</button>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.3rem;
    justify-content: center;
    min-height: 2.1rem;
  }

  button {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0 0.8em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 0.9rem;
    white-space: nowrap;
  }

  b {
    font-size: 1.4em;
    font-variant-numeric: tabular-nums;
  }

  small {
    padding: 0.1em 0.45em;
    border-radius: var(--radius);
    background: var(--key);
    font-size: 0.88em;
    font-weight: 600;
  }

  @media (width < 560px) {
    .several button {
      gap: 0.25em;
      padding: 0 0.35em;
      font-size: 0.76rem;
    }

    .several small {
      padding: 0;
      background: none;
    }
  }
</style>
