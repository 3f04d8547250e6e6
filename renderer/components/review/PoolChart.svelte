<!-- Possible answers after each guess, on a logarithmic scale, for the player and the coach. -->
<script lang="ts">
  import { sum } from '../../../shared/basics/collections';
  import type { Report, Side } from '../../../shared/coach/report';
  import { useApp } from '../../app/context';

  const BOX = { width: 240, height: 110, left: 34, top: 8, bottom: 8, right: 6 };

  const { report }: { report: Report } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const mean = (counts: number[]): number => Math.round(sum(counts) / Math.max(1, counts.length));
  const countsOf = (steps: Side['steps']): number[] =>
    steps.map(({ boards }) => mean(boards.map(({ after }) => after).filter(Boolean)));
  const first = $derived(report.steps.at(0)?.boards ?? []);
  const start = $derived(mean(first.map(({ before }) => before)));
  const series = $derived([
    {
      who: 'coach' as const,
      counts: report.rematch ? [start, ...countsOf(report.rematch.steps)] : [],
    },
    { who: 'you' as const, counts: [start, ...countsOf(report.steps)] },
  ]);
  const longest = $derived(Math.max(2, ...series.map(({ counts }) => counts.length)));
  const most = $derived(Math.max(1, ...series.flatMap(({ counts }) => counts)));
  const x = (index: number): number =>
    BOX.left + (index * (BOX.width - BOX.left - BOX.right)) / (longest - 1);
  const y = (count: number): number =>
    BOX.top + (BOX.height - BOX.top - BOX.bottom) * (1 - Math.log1p(count) / Math.log1p(most));
</script>

<div class="stack">
  <h3>{first.length > 1 ? t.review.chartOfBoards : t.review.chart}</h3>
  <svg
    viewBox="0 0 {BOX.width} {BOX.height}"
    role="img"
    aria-label={series
      .map(({ who, counts }) => t.titled(t.review[who], counts.map(t.number).join('; ')))
      .join('. ')}
  >
    {#each [1, 10, 100, 1000].filter((count) => count < most) as count (count)}
      <line x1={BOX.left} x2={BOX.width} y1={y(count)} y2={y(count)} />
      <text x={BOX.left - 6} y={y(count) + 3}>{t.number(count)}</text>
    {/each}
    {#each series as { who, counts } (who)}
      <g class={who}>
        <polyline points={counts.map((count, index) => `${x(index)},${y(count)}`).join(' ')} />
        {#each counts as count, index (index)}<circle
            cx={x(index)}
            cy={y(count)}
            r={longest > 15 ? 1.5 : 2.5}
          />{/each}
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
