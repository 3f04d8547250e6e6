<!-- The first guesses that the player uses most. -->
<script lang="ts">
  import type { Statistics } from '../../../shared/records/statistics';
  import { useApp } from '../../app/context';

  const { openers, locale }: { openers: Statistics['openers']; locale: string } = $props();
  const app = useApp();
</script>

<div class="stack">
  <h3>{app.t.statistics.openers}</h3>
  <ol class="row" data-openers>
    {#each openers as { word, count } (word)}
      <li>
        <span class="word" lang={locale}>{word}</span>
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
