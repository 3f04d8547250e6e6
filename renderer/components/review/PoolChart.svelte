<!-- Possible answers after each guess, on a logarithmic scale, for the player and the coach. -->
<script lang="ts">
  import type { Report } from '../../../shared/coach/report';
  import { useApp } from '../../app/context';

  const BOX = { width: 240, height: 110, left: 34, top: 8, bottom: 8, right: 6 };

  const { report }: { report: Report } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const start = $derived(report.steps.at(0)?.before ?? 1);
  const series = $derived([
    {
      who: 'coach' as const,
      counts: report.rematch ? [start, ...report.rematch.steps.map((step) => step.after)] : [],
    },
    { who: 'you' as const, counts: [start, ...report.steps.map((step) => step.after)] },
  ]);
  const longest = $derived(Math.max(2, ...series.map(({ counts }) => counts.length)));
  const x = (index: number): number =>
    BOX.left + (index * (BOX.width - BOX.left - BOX.right)) / (longest - 1);
  const y = (count: number): number =>
    BOX.top + (BOX.height - BOX.top - BOX.bottom) * (1 - Math.log1p(count) / Math.log1p(start));
</script>

<div class="stack">
  <h3>{t.review.chart}</h3>
  <svg
    viewBox="0 0 {BOX.width} {BOX.height}"
    role="img"
    aria-label={series
      .map(({ who, counts }) => `${t.review[who]}: ${counts.map(t.number).join('; ')}`)
      .join('. ')}
  >
    {#each [1, 10, 100, 1000].filter((count) => count < start) as count (count)}
      <line x1={BOX.left} x2={BOX.width} y1={y(count)} y2={y(count)} />
      <text x={BOX.left - 6} y={y(count) + 3}>{t.number(count)}</text>
    {/each}
    {#each series as { who, counts } (who)}
      <g class={who}>
        <polyline points={counts.map((count, index) => `${x(index)},${y(count)}`).join(' ')} />
        {#each counts as count, index (index)}<circle cx={x(index)} cy={y(count)} r="2.5" />{/each}
      </g>
    {/each}
  </svg>
  <p class="row" aria-hidden="true"><i class="you"></i>{t.review.you}<i class="coach"></i>{t.review.coach}</p>
</div>

<style>
  svg {
    max-height: 12rem;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 9px;
    text-anchor: end;
  }

  .you {
    color: var(--accent);
    border-top: 2px solid;
  }

  .coach {
    color: var(--muted);
    border-top: 2px dashed;
    stroke-dasharray: 4 3;
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  circle {
    fill: currentColor;
  }

  p {
    justify-content: center;
    font-size: 0.85rem;
  }

  i {
    width: 1.3rem;
  }
</style>
