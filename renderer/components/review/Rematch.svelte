<!-- The player's round beside the coach's. -->
<script lang="ts">
  import type { Side } from '../../../shared/coach/report';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import Ending from './Ending.svelte';
  import GuessRow from './GuessRow.svelte';

  const { yours, coachs, round }: { yours: Side; coachs: Side; round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

<div class="pair" style:--letters={round.words.length} data-rematch>
  {#each [{ who: t.review.you, ...yours }, { who: t.review.coach, ...coachs }] as side (side.who)}
    <div class="stack">
      <h3>{side.who}</h3>
      <small class="muted"><Ending {side} isStacked /></small>
      {#each side.steps as { boards }, index (index)}<GuessRow {boards} {round} />{/each}
    </div>
  {/each}
</div>

<style>
  .pair {
    --tile: min(1.45rem, 7.2rem / var(--letters));
    display: flex;
    gap: 1rem;
    align-items: start;
    justify-content: center;
  }

  .stack {
    gap: 0.18rem;
  }
</style>
