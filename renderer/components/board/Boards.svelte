<!-- Fits one, two or four boards into the space it is given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { OPEN_ENDED_ROWS } from '../../../shared/view/board';
  import type { RoundView } from '../../../shared/view/view';
  import Board from './Board.svelte';

  const { round, caption }: { round: RoundView; caption?: Snippet<[board: number]> } = $props();
  const count = $derived(round.boards.length);
</script>

<div class="space">
  <div
    class={['boards', { several: count > 1, folds: count > 2, captioned: caption }]}
    style:--count={count}
    style:--rows={round.facts.rows ?? OPEN_ENDED_ROWS}
    style:--columns={round.boards[0].rows[0].tiles.length}
  >
    {#each round.boards as board, index (index)}
      <div>
        {@render caption?.(index)}
        <Board {board} {index} facts={round.facts} />
      </div>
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

  /*
   * --tile is as large as fits with the other rows at their --lowest share of it. Those rows then
   * grow towards their --highest share, if there is height to spare. Gaps are a tenth of a row.
   */
  .boards {
    --across: var(--count);
    --down: 1;
    --lowest: 1;
    --highest: 1;
    --caption: 0px;
    --between: min(0.9rem, 2.6cqmin);
    --beside: calc(0.3rem + 6cqw / var(--across));
    --room-x: calc((100cqw + var(--beside)) / var(--across) - var(--beside));
    --room-y: calc((100cqh + var(--between)) / var(--down) - var(--between) - var(--caption));
    --others: calc((var(--rows) - 1) * 1.1);
    --tile: round(
      down,
      min(
        var(--room-x) / (var(--columns) * 1.1 - 0.1),
        var(--room-y) / (1 + var(--others) * var(--lowest)),
        5.2rem
      ),
      1px
    );
    --low: min(var(--tile) * var(--highest), (var(--room-y) - var(--tile)) / var(--others));
    --tall: calc(var(--tile) + var(--others) * var(--low));
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
    grid-auto-rows: calc(var(--tall) + var(--caption));
    gap: var(--between) var(--beside);
  }

  .several {
    --lowest: 0.66;
    --highest: 0.84;
  }

  .captioned {
    --caption: max(24px, 1.7rem);
  }

  @container (aspect-ratio < 1.3) {
    .folds {
      --across: 2;
      --down: 2;
      --lowest: 0.52;
    }
  }
</style>
