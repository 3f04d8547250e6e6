<script lang="ts">
  import { OPEN_ENDED_ROWS, type BoardView, type RowView } from '../../../shared/view/board';
  import { tileLabel } from '../../../shared/view/phrases';
  import type { GameFacts } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import Tile from './Tile.svelte';

  const { board, index, facts }: { board: BoardView; index: number; facts: GameFacts } = $props();
  const app = useApp();
  const scrolls = $derived(facts.rows === null && board.rows.length > OPEN_ENDED_ROWS);

  /** Keeps the last row in view whenever the rows or the window change. */
  function followRows(element: HTMLElement): (() => void) | undefined {
    if (!scrolls || !board.rows) return;
    const observer = new ResizeObserver(() => (element.scrollTop = element.scrollHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }

  function press(row: RowView, slot: number): void {
    app.send(row.kind === 'current' ? { type: 'point', slot } : { type: 'suspect', row: row.index, slot });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a board that scrolls must be reachable by keyboard) -->
<div
  {@attach followRows}
  class={['board', { scrolls }]}
  role="group"
  aria-label={app.t.board(index + 1)}
  tabindex={scrolls ? 0 : undefined}
  data-board={index}
  data-scrolls={scrolls ? '' : undefined}
>
  {#each board.rows as row (row.index)}
    {const isBlank = $derived(row.kind === 'empty' || row.kind === 'dark')}
    <div
      class={{ full: row.kind === 'current' || row.solves, past: row.past }}
      role="group"
      aria-label={app.t.row(row.index + 1)}
      aria-hidden={isBlank || undefined}
      data-row={row.index}
      data-kind={row.kind}
    >
      {#each row.tiles as tile, slot (slot)}
        <Tile
          {tile}
          live
          label={isBlank ? undefined : tileLabel(tile, facts, app.t)}
          onclick={() => press(row, slot)}
        />
      {/each}
    </div>
  {/each}
</div>

<style>
  .board {
    display: grid;
    gap: calc(var(--low) * 0.1);
    align-content: start;
  }

  .scrolls {
    max-height: var(--tall);
    padding: 0 0.4rem;
    overflow: hidden auto;
    scrollbar-gutter: stable both-edges;
  }

  [data-row] {
    --height: var(--low);
    display: flex;
    gap: calc(var(--tile) * 0.1);
  }

  .full {
    --height: var(--tile);
  }

  /* Nobody typed this row, so its covers are blank. */
  [data-kind='forced'] {
    --cover-ink: transparent;
  }

  [data-kind='dark'] {
    --face: repeating-linear-gradient(0deg, var(--line) 0 2px, transparent 2px 5px);
  }

  /* Rows of an earlier word step back, and a rule closes each solved one. */
  .past {
    transform: scale(0.84);
  }

  .past.full {
    box-shadow: 0 calc(var(--tile) * 0.17) 0 calc(var(--tile) * -0.13) var(--accent);
  }
</style>
