<!-- How a score was reached. -->
<script lang="ts">
  import type { ScoreLine } from '../../../shared/rules/scores';
  import { toCapitals, type Alphabet } from '../../../shared/words/alphabet';
  import { useApp } from '../../app/context';

  const { lines, alphabet }: { lines: readonly ScoreLine[]; alphabet: Alphabet } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const telling = $derived(lines.filter(({ operation, value }) => operation === 'add' || value !== 1));
</script>

<ul data-sheet>
  {#each telling as { item, detail, operation, value }, index (index)}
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
    font-size: 0.78rem;
  }

  :global([data-place='beside']) {
    ul {
      width: 100%;
      font-size: 0.85rem;
    }

    li {
      display: flex;
      justify-content: space-between;
      width: 100%;
    }
  }
</style>
