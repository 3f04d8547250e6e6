<!-- One board in play, row by row. -->
<script lang="ts">
  import { tileLabel } from '../../../shared/i18n/phrases';
  import { OPEN_ENDED_ROWS, type RowView } from '../../../shared/view/board';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import Tile from './Tile.svelte';

  interface Props {
    round: RoundView;
    index: number;
    /** It shows no empty rows, and scrolls within the height that it is given. */
    trimmed?: boolean;
  }

  const { round, index, trimmed = false }: Props = $props();
  const app = useApp();
  const board = $derived(round.boards[index]);
  const { alphabet, traits, terms } = $derived(round);
  const rows = $derived(trimmed ? board.rows.filter(({ kind }) => kind !== 'empty') : board.rows);
  /** Changes when a row is added, or another board takes this one's place. */
  const lastRow = $derived(`${index} ${rows.at(-1)?.index}`);
  const scrolls = $derived(trimmed || (terms.rows === undefined && rows.length > OPEN_ENDED_ROWS));

  /** Keeps the last row in view whenever the rows or the window change. */
  function followRows(element: HTMLElement): (() => void) | undefined {
    if (!scrolls || !lastRow) return;
    const observer = new ResizeObserver(() => (element.scrollTop = element.scrollHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }

  function press(row: RowView, slot: number): void {
    app.send(
      row.kind === 'current'
        ? { type: 'point', slot }
        : { type: 'suspect', board: index, row: row.index, slot },
    );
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
  data-solved={board.state === 'solved' || undefined}
  data-scrolls={scrolls ? '' : undefined}
>
  {#each rows as row (row.index)}
    {const isBlank = $derived(row.kind === 'empty' || row.kind === 'dark')}
    <div
      class={{ full: row.kind === 'current' || row.solves, past: row.past, dealt: row.isHeadStart }}
      role="group"
      aria-label={row.isHeadStart ? app.t.boards.headStart : app.t.row(row.index + 1)}
      aria-hidden={isBlank || undefined}
      data-row={row.index}
      data-kind={row.kind}
    >
      {#each row.tiles as tile, slot (slot)}
        <Tile
          {tile}
          live
          locale={alphabet.locale}
          label={isBlank ? undefined : tileLabel(tile, { alphabet, traits }, app.t)}
          onclick={() => press(row, slot)}
        />
      {/each}
    </div>
  {/each}
</div>

<style>
  .board {
    display: flex;
    flex-direction: column;
    gap: calc(var(--low) * 0.1);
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
    flex: none;
    gap: calc(var(--tile) * 0.1);
  }

  /* Tiles that move are painted last. Whatever came after them would need a layer of its own meanwhile. */
  [data-kind='current'] {
    z-index: 1;
  }

  [data-kind='guess']:not(:has(+ [data-kind='guess'])) {
    z-index: 2;
  }

  .full {
    --height: var(--tile);
  }

  /* Nobody typed this row, so its covers are blank. */
  [data-kind='forced'] {
    --cover-ink: transparent;
  }

  /* The rows that the game played lean, as handwriting that is not the player's. */
  .dealt,
  [data-kind='forced'] {
    font-style: italic;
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
