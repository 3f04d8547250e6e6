<!-- The latest scores as bars, gains above the line and losses below. -->
<script lang="ts">
  import { useApp } from '../../app/context';

  const FEWEST_SLOTS = 20;

  const { scores }: { scores: number[] } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const top = $derived(Math.max(1, ...scores));
  const span = $derived(top - Math.min(0, ...scores));
  const slots = $derived(Math.max(FEWEST_SLOTS, scores.length));
</script>

<div class="stack">
  <h3>{t.statistics.scores}</h3>
  <svg
    viewBox="0 0 {slots} 1"
    preserveAspectRatio="none"
    role="img"
    aria-label={scores.map(t.number).join('; ')}
    data-scores
  >
    {#each scores as score, index (index)}
      <rect
        class={{ loss: score < 0 }}
        x={index + 0.12}
        width="0.76"
        y={(top - Math.max(0, score)) / span}
        height={Math.abs(score) / span}
      >
        <title>{t.points(score)}</title>
      </rect>
    {/each}
    <line x2={slots} y1={top / span} y2={top / span} />
  </svg>
</div>

<style>
  svg {
    width: 100%;
    height: 6rem;
    overflow: visible;
    fill: var(--accent);
  }

  .loss {
    fill: var(--danger);
  }

  line {
    stroke: var(--edge);
    vector-effect: non-scaling-stroke;
  }
</style>
