<!-- Words remaining on one board. A click opens that board's pool. -->
<script lang="ts">
  import type { CountView } from '../../../shared/view/pool';
  import { useApp } from '../../app/context';

  interface Props {
    count: CountView;
    board: number;
    /** Small enough to sit over one of several boards. */
    compact?: boolean;
  }

  const { count: pool, board, compact = false }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);

  function showPool(): void {
    app.send({ type: 'pick', board });
    app.send({ type: 'pool', isShown: true });
  }
</script>

<button
  class={{ compact }}
  data-pool-count={pool.count}
  data-band={pool.band}
  title={t.commands.pool}
  onclick={showPool}
>
  <b style:color="var(--band-{pool.band})">{t.number(pool.count)}</b>
  <span class={compact ? 'unseen' : 'muted'}>{t.pool.left(pool.count)}</span>
  {#if pool.change !== 0}<small data-pool-change>{t.signed(pool.change)}</small>{/if}
</button>

<style>
  button {
    display: flex;
    gap: 0.4em;
    align-items: center;
    height: 2.1rem;
    padding: 0 0.8em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 0.9rem;
    white-space: nowrap;
  }

  .compact {
    height: var(--caption);
    padding: 0;
    border: 0;
    background: none;
    font-size: 0.82rem;
  }

  b {
    font-size: 1.4em;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }

  small {
    z-index: 2;
    padding: 0.1em 0.45em;
    border-radius: var(--radius);
    background: var(--key);
    font-size: 0.88em;
    font-weight: 600;
  }
</style>
