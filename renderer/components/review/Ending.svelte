<!-- How one side's round ended, in a few words. -->
<script lang="ts">
  import type { Side } from '../../../shared/coach/report';
  import { useApp } from '../../app/context';

  const { side, isStacked = false }: { side: Omit<Side, 'steps'>; isStacked?: boolean } = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

{#if side.words === undefined}
  {t.outcomeTags[side.won ? 'won' : 'lost']}
  {#if isStacked}<br />{:else}·{/if}
  {t.guesses(side.guesses)}
{:else}
  {t.words(side.words)}
{/if}
