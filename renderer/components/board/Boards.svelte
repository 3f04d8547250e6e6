<!-- Fits one, two or four boards into the space it is given. -->
<script lang="ts">
  import { OPEN_ENDED_ROWS } from '../../../shared/view/board';
  import type { RoundView } from '../../../shared/view/view';
  import Board from './Board.svelte';

  const { round }: { round: RoundView } = $props();
  const count = $derived(round.boards.length);
</script>

<div class="space">
  <div
    class={['boards', { several: count > 1, folds: count > 2 }]}
    style:--count={count}
    style:--rows={round.facts.rows ?? OPEN_ENDED_ROWS}
    style:--columns={round.boards[0].rows[0].tiles.length}
  >
    {#each round.boards as board, index (index)}
      <Board {board} {index} facts={round.facts} />
    {/each}
  </div>
</div>

<style>
  .space {
    display: grid;
    place-content: center;
    height: 100%;
    container-type: size;
  }

  /* --wide and --tall are one board's size, and --between the space between boards, all in tiles. */
  .boards {
    --across: var(--count);
    --down: 1;
    --shrunk: 1;
    --between: 0.45;
    --wide: calc(var(--columns) * 1.1 - 0.1);
    --tall: calc(1 + (var(--rows) - 1) * var(--shrunk) * 1.1);
    --tile: round(
      down,
      min(
        100cqw / (var(--across) * (var(--wide) + var(--between)) - var(--between)),
        100cqh / (var(--down) * (var(--tall) + var(--between)) - var(--between)),
        5.2rem
      ),
      1px
    );
    --gap: calc(var(--tile) * 0.1);
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
    grid-auto-rows: calc(var(--tile) * var(--tall));
    gap: calc(var(--tile) * var(--between));
  }

  .several {
    --shrunk: 0.7;
  }

  @container (aspect-ratio < 1.3) {
    .folds {
      --across: 2;
      --down: 2;
      --shrunk: 0.52;
    }
  }
</style>
