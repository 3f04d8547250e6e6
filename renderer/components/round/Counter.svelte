<!-- Words remaining on one board. A click opens that board's pool. -->
<script lang="ts">
  import type { PoolView } from '../../../shared/view/pool';
  import { useApp } from '../../app/context';

  interface Props {
    pool: PoolView;
    /** Small enough to sit over one of several boards. */
    compact?: boolean;
    onclick: () => void;
  }

  const { pool, compact = false, onclick }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

<button
  class={{ compact }}
  data-pool-count={pool.count}
  data-band={pool.band}
  title={t.commands.pool}
  {onclick}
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
    justify-content: center;
    width: 100%;
    height: var(--caption);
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
    padding: 0.1em 0.45em;
    border-radius: var(--radius);
    background: var(--key);
    font-size: 0.88em;
    font-weight: 600;
  }
</style>
