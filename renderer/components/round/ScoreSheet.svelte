<script lang="ts">
  import type { ScoreLine } from '../../../shared/games/game';
  import { useApp } from '../../app/context';

  const { lines }: { lines: readonly ScoreLine[] } = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long run scrolls) -->
<ul data-sheet tabindex={lines.length > 6 ? 0 : undefined}>
  {#each lines as { item, detail, operation, value }, index (index)}
    <li>
      <span class="muted">
        {typeof detail === 'string' ? detail.toUpperCase() : t.result.scoreLines[item](detail)}
      </span>
      <b>{operation === 'add' ? t.signed(value) : `×${t.decimal(value)}`}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.1em;
    justify-content: center;
    max-width: 46rem;
    max-height: 3lh;
    overflow-y: auto;
    font-size: 0.78rem;
  }
</style>
