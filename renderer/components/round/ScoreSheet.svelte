<script lang="ts">
  import type { ScoreLine } from '../../../shared/rules/scores';
  import { toCapitals, type Alphabet } from '../../../shared/words/alphabet';
  import { useApp } from '../../app/context';

  const { lines, alphabet }: { lines: readonly ScoreLine[]; alphabet: Alphabet } = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long run scrolls) -->
<ul data-sheet tabindex={lines.length > 6 ? 0 : undefined}>
  {#each lines as { item, detail, operation, value }, index (index)}
    <li>
      <span class="muted">
        {item === 'word' ? toCapitals(alphabet, String(detail)) : t.result.scoreLines[item](Number(detail))}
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
