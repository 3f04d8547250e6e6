<!-- The player's round beside the coach's. -->
<script lang="ts">
  import type { Report, Step } from '../../../shared/coach/report';
  import type { GameFacts } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import TileRow from '../board/TileRow.svelte';

  interface Props {
    steps: Step[];
    won: boolean;
    rematch: NonNullable<Report['rematch']>;
    facts: GameFacts;
  }

  const { steps, won, rematch, facts }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

<div class="pair" data-rematch>
  {#each [{ who: t.review.you, steps, won }, { who: t.review.coach, ...rematch }] as side (side.who)}
    <div class="stack">
      <h3>{side.who}</h3>
      {#each side.steps as { rows, word, after }, index (index)}
        {const solving = $derived(rows.find((tiles) => tiles.every(({ mark }) => mark === 'correct')))}
        <TileRow
          tiles={facts.boards === 1 || after === 0
            ? rows[0]
            : (solving ?? [...word].map((letter) => ({ letter })))}
          {facts}
        />
      {/each}
      <small class="muted">{t.outcomeTags[side.won ? 'won' : 'lost']} · {t.guesses(side.steps.length)}</small>
    </div>
  {/each}
</div>

<style>
  .pair {
    --tile: 1.45rem;
    display: flex;
    gap: 1rem;
    justify-content: center;
  }

  .stack {
    gap: 0.18rem;
  }
</style>
