<!-- A year of dailies at a glance: a column for each week, in two halves that stack in a narrow window. -->
<script lang="ts">
  import { range } from '../../../shared/basics/collections';
  import type { Overview } from '../../../shared/records/overview';
  import { mondayOf, startOfDay } from '../../../shared/round/calendar';
  import { useApp } from '../../app/context';

  const WEEKS_IN_HALF = 26;
  const SHADES = 4;

  const { days }: { days: Overview['days'] } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const today = $derived(app.view.today);
  const first = $derived(mondayOf(today) - 7 * (2 * WEEKS_IN_HALF - 1));
  const played = $derived(range(today - first + 1).flatMap((index) => days[first + index] ?? []));
  const most = $derived(Math.max(1, ...played.map(({ wins }) => wins)));

  function shadeOf(day: number): number | 'none' {
    const wins = days[day]?.wins;
    return wins === undefined ? 'none' : Math.ceil((SHADES * wins) / most);
  }

  /** All of a half's days of one shade are one path, which draws far quicker than a box for each. */
  function pathOf(start: number, shade: number | 'none'): string {
    return range(Math.min(7 * WEEKS_IN_HALF, today - start + 1))
      .filter((index) => shadeOf(start + index) === shade)
      .map((index) => `M${Math.floor(index / 7) * 10 + 2} ${(index % 7) * 10 + 14}h6v6h-6z`)
      .join('');
  }
</script>

<div class="stack">
  <h3>{t.statistics.year}</h3>
  <div class="halves" role="img" aria-label={t.statistics.yearLine(played.length)} data-year={played.length}>
    {#each [first, first + 7 * WEEKS_IN_HALF] as start (start)}
      <svg viewBox="0 0 {WEEKS_IN_HALF * 10} 82">
        {#each range(WEEKS_IN_HALF - 1) as week (week)}
          {const monday = $derived(startOfDay(start + 7 * week))}
          {#if monday.getDate() <= 7}<text x={week * 10 + 1} y="8">
              {t.date(monday, { month: 'short' })}
            </text>{/if}
        {/each}
        {#each ['none' as const, ...range(SHADES + 1)] as shade (shade)}
          <path
            data-shade={shade}
            style:--share="{shade === 'none' ? 0 : 20 + (80 * shade) / SHADES}%"
            d={pathOf(start, shade)}
          />
        {/each}
      </svg>
    {/each}
  </div>
  <small class="muted">{t.statistics.yearLine(played.length)} {t.statistics.yearHelp}</small>
</div>

<style>
  .stack {
    gap: 0.3rem;
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    row-gap: 0.3rem;
  }

  text {
    fill: var(--muted);
    font-size: 8px;
  }

  path {
    color: color-mix(in oklab, var(--accent) var(--share), var(--card));
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2.4;
  }

  [data-shade='none'] {
    color: color-mix(in oklab, var(--key) 60%, var(--card));
  }

  [data-shade='0'] {
    color: var(--edge);
    fill: none;
    stroke-width: 1;
  }
</style>
