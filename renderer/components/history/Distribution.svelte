<!-- How many rounds ended on each row, as bars. -->
<script lang="ts">
  import type { Bar } from '../../../shared/records/statistics';
  import type { Traits } from '../../../shared/rules/traits';
  import { useApp } from '../../app/context';

  const { bars, measure }: { bars: Bar[]; measure: Traits['measure'] } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const tallest = $derived(Math.max(1, ...bars.map((bar) => bar.count)));
</script>

<div class="stack">
  <h3>{t.statistics.distribution[measure]}</h3>
  <dl data-distribution>
    {#each bars as { value, orMore, count } (value)}
      <dt>{value ?? t.statistics.others[measure]}{orMore ? '+' : ''}</dt>
      <dd
        class={{ good: count > 0 && (value === null) === (measure === 'loss') }}
        style:width="{(100 * count) / tallest}%"
      >
        {t.number(count)}
      </dd>
    {/each}
  </dl>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.6rem;
    align-items: center;
    font-size: 0.9rem;
    font-weight: 600;
  }

  dt {
    text-align: end;
  }

  dd {
    min-width: fit-content;
    padding: 0.15em 0.55em;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.5);
    background: var(--key);
    text-align: end;
  }

  .good {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
