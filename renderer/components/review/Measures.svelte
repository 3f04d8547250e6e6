<!-- Skill and luck, side by side. -->
<script lang="ts">
  import type { Verdict } from '../../../shared/coach/report';
  import { useApp } from '../../app/context';

  interface Props {
    /** Null until they are known. */
    scores: Pick<Verdict, 'skill' | 'luck'> | null;
    isOverall?: boolean;
  }

  const { scores, isOverall = false }: Props = $props();
  const app = useApp();
</script>

<dl class={{ overall: isOverall }}>
  {#each ['skill', 'luck'] as const as measure (measure)}
    <div>
      <dt class="muted">{app.t.review[measure]}</dt>
      <dd data-measure={isOverall ? `overall-${measure}` : measure}>{scores?.[measure] ?? '…'}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    gap: 0.8rem;
    line-height: 1.1;
    text-align: center;
  }

  dt {
    font-size: 0.75rem;
  }

  dd {
    font-size: 1.3rem;
    font-weight: 700;
  }

  .overall dd {
    font-size: 2rem;
  }
</style>
