<!-- Skill and luck as two lines, the oldest rounds on the left. -->
<script lang="ts">
  import type { Stretch } from '../../../shared/coach/training/progress';
  import { useApp } from '../../app/context';

  const { stretches }: { stretches: Stretch[] } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const last = $derived(stretches.length - 1);
  const listed = (measure: 'skill' | 'luck'): string => stretches.map((each) => each[measure]).join(', ');
  const dateOf = ({ until }: Stretch): string =>
    new Date(until).toLocaleDateString(t.locale, { month: 'short', day: 'numeric' });
</script>

<div>
  <svg
    viewBox="0 0 {last} 100"
    preserveAspectRatio="none"
    role="img"
    aria-label={t.training.progress.chart(listed('skill'), listed('luck'))}
  >
    {#each [0, 50, 100] as level (level)}<line x2={last} y1={level} y2={level} />{/each}
    {#each ['luck', 'skill'] as const as measure (measure)}
      <polyline
        class={measure}
        points={stretches.map((each, at) => `${at},${100 - each[measure]}`).join(' ')}
      />
    {/each}
  </svg>
  <small class="muted"><span>{dateOf(stretches[0])}</span><span>{dateOf(stretches[last])}</span></small>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    height: 7rem;
    overflow: visible;
    fill: none;
    stroke: var(--line);
    stroke-linejoin: round;
  }

  line,
  polyline {
    vector-effect: non-scaling-stroke;
  }

  .skill {
    stroke: var(--accent);
    stroke-width: 3;
  }

  .luck {
    stroke: var(--edge);
    stroke-dasharray: 5 4;
    stroke-width: 2;
  }

  small {
    display: flex;
    justify-content: space-between;
    margin-top: 0.2rem;
  }
</style>
