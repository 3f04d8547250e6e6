<!-- Fits one, two or four boards into the space it is given. -->
<script lang="ts">
  import { isLying } from '../../../shared/rules/spec';
  import { OPEN_ENDED_ROWS } from '../../../shared/view/board';
  import type { RoundView } from '../../../shared/view/round-view';
  import Board from './Board.svelte';
  import Caption from './Caption.svelte';

  const { round }: { round: RoundView } = $props();
  const several = $derived(round.boards.length > 1);
  const count = $derived(round.boards.filter(({ isHidden }) => !isHidden).length);
</script>

<div class="space">
  <div
    class={[
      'boards',
      {
        several,
        flaggable: isLying(round.spec),
        folds: count > 2,
        long: round.words.length > 6,
        inTurn: round.spec.order === 'in-turn' && !round.result,
      },
    ]}
    style:--count={count}
    style:--rows={round.terms.rows ?? OPEN_ENDED_ROWS}
    style:--columns={round.words.length}
  >
    {#each round.boards as { state, isHidden }, index (index)}
      <div class={{ faded: state !== 'open' && !round.result }} hidden={isHidden}>
        {#if several}<Caption {round} board={index} />{/if}
        <Board {round} {index} />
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
    --between: min(0.5rem, 1cqmin);
    --beside: calc(0.5rem + 8cqw / var(--across));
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
    --caption: max(26px, 1.7rem);
  }

  /* Played tiles are pressed to flag them, so they stay square where there is room. */
  .flaggable {
    --highest: 1;
  }

  .faded > :global([data-board]) {
    filter: opacity(0.42);
  }

  /* Four boards fold into a square where a row of them would be too small. */
  @container (aspect-ratio < 2) {
    .folds.long {
      --across: 2;
      --down: 2;
      --lowest: 0.52;
    }
  }

  @container (aspect-ratio < 1.3) {
    .folds {
      --across: 2;
      --down: 2;
      --lowest: 0.52;
    }

    /* Only one board is in play, and it gets all the room. */
    .boards.inTurn {
      --across: 1;
      --down: 1;

      .faded {
        display: none;
      }
    }
  }
</style>
