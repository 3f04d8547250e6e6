<!-- A puzzle's open boards, and under them the row being typed. -->
<script lang="ts">
  import type { Posed } from '../../../shared/coach/training/puzzle';
  import type { Lettering } from '../../../shared/i18n/phrases';
  import { BLANK, slotFor, type Draft } from '../../../shared/round/draft';
  import type { Given, SceneRow } from '../../../shared/rules/scene';
  import { tilesOf, type TileView } from '../../../shared/view/board';
  import { useApp } from '../../app/context';
  import TileRow from '../board/TileRow.svelte';

  interface Props {
    posed: Posed;
    draft: Draft;
    given: readonly (Given | null)[];
    isTyping: boolean;
    lettering: Lettering;
  }

  const { posed, draft, given, isTyping, lettering }: Props = $props();
  const app = useApp();
  const { boards, left, lesson } = $derived(posed);
  const typed = $derived(
    [...draft.text].map((letter, slot): TileView => ({
      letter: letter.trim(),
      ghost: letter === BLANK ? given.at(slot)?.letter : undefined,
      locked: given.at(slot)?.kind === 'lock',
      cursor: isTyping && slot === slotFor(draft, given),
    })),
  );

  /** Once the lesson is out, so is the tile that it doubts. */
  function tilesAt(board: number, index: number, row: SceneRow): TileView[] {
    const isDoubted = !isTyping && lesson.code === 'lie' && lesson.board === board && lesson.row === index;
    return tilesOf(row).map((tile, slot) =>
      isDoubted && slot === lesson.slot ? { ...tile, lie: tile.mark } : tile,
    );
  }
</script>

<div
  class="position"
  style:--across={Math.min(2, left.length) * draft.text.length}
  style:--down={Math.ceil(left.length / 2) * boards[left[0].board].rows.length + 1}
>
  {#each left as { board } (board)}
    <div class="board" role="group" aria-label={app.t.board(board + 1)}>
      {#if boards.length > 1}<small class="muted" aria-hidden="true">{app.t.board(board + 1)}</small>{/if}
      {#each boards[board].rows as row, index (index)}
        <TileRow tiles={tilesAt(board, index, row)} round={lettering} />
      {/each}
    </div>
  {/each}
  {#if isTyping || draft.text.trim()}
    <div class="move" role="group" aria-label={app.t.training.yourMove}>
      <TileRow tiles={typed} round={lettering} />
    </div>
  {/if}
</div>

<style>
  .position {
    --tile: min(
      2.7rem,
      (100cqw - 1rem) / var(--across) / 1.1,
      max(1.5rem, (min(100vh, 47rem) - 29rem) / var(--down) / 1.1)
    );
    display: grid;
    grid-template-columns: auto;
    gap: calc(var(--tile) * 0.1) 1rem;
    justify-content: center;

    &:has(.board + .board) {
      grid-template-columns: auto auto;
      row-gap: 0.5rem;
    }
  }

  .board {
    display: grid;
    gap: calc(var(--tile) * 0.1);
  }

  .move {
    grid-column: 1 / -1;
    justify-self: center;
  }
</style>
