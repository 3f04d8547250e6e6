<script lang="ts">
  import type { Statistics } from '../../../shared/history/statistics';
  import type { Language } from '../../../shared/ids';
  import { useApp } from '../../app/context';
  import { lexicons } from '../../app/lexicons';

  const { openers, language }: { openers: Statistics['openers']; language: Language } = $props();
  const app = useApp();
</script>

<div class="stack">
  <h3>{app.t.statistics.openers}</h3>
  <ol class="row" data-openers>
    {#each openers as { word, count } (word)}
      <li>
        <span class="word">{lexicons(language).spell(word)}</span>
        <span class="muted">×{app.t.number(count)}</span>
      </li>
    {/each}
  </ol>
</div>

<style>
  li {
    padding: 0.25em 0.7em;
    border-radius: var(--radius);
    background: var(--paper);
    font-size: 0.9rem;
  }
</style>
