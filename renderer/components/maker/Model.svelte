<!-- A game in miniature, which changes as its parts do. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Timer from '@lucide/svelte/icons/timer';
  import { hash } from '../../../shared/basics/random';
  import { isLying, type Parts } from '../../../shared/rules/spec';
  import type { TileView } from '../../../shared/view/board';
  import { PLAIN_MARKS } from '../../../shared/words/marking';
  import Tile from '../board/Tile.svelte';

  const { parts, length }: { parts: Parts; length: number } = $props();
  const { boards, order, start, marks, clock } = $derived(parts);
  const across = $derived(boards <= 4 ? boards : boards <= 16 ? 4 : 8);
  const rows = $derived(boards <= 4 ? 4 : boards === 8 ? 2 : 1);

  function tileAt(board: number, row: number, slot: number): TileView {
    const played = rows <= 2 ? 1 : start === 'head-start' ? 3 : 2;
    if (row >= played || (order === 'in-turn' && board > 0)) return { letter: '' };
    const chance = hash(board, 'model', row * 10 + slot);
    const isLie = isLying(parts) && (slot + 2 * row + board) % (marks === 'lying' ? 5 : 2) === 1;
    return { letter: '', mark: PLAIN_MARKS[chance % 3], lie: isLie ? 'absent' : undefined };
  }
</script>

<div
  class="model"
  aria-hidden="true"
  style:--across={across}
  style:--tiles={across * (length * 1.1 + 0.5)}
  style:--lines={(boards / across) * (rows * 1.1 + 0.5)}
>
  {#if clock !== 'none'}<span class="badge">
      {#if clock === 'run'}<Repeat />{/if}<Timer />
    </span>{/if}
  {#if marks === 'evasive'}<span class="badge ghost"><Ghost /></span>{/if}
  {#key `${boards} ${length}`}
    <div class="boards">
      {#each { length: boards }, board (board)}
        <div class="board" style:--length={length} style:animation-delay="{(board * 240) / boards}ms">
          {#each { length: rows * length }, at (at)}
            <Tile tile={tileAt(board, Math.floor(at / length), at % length)} />
          {/each}
        </div>
      {/each}
    </div>
  {/key}
</div>

<style>
  .model {
    position: relative;
    display: grid;
    place-content: center;
    height: clamp(4.2rem, 17vh, 9rem);
    container-type: size;
  }

  .boards {
    --tile: round(down, min(100cqw / var(--tiles), 100cqh / var(--lines), 1.9rem), 0.5px);
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
    gap: calc(var(--tile) * 0.6);
  }

  .board {
    display: grid;
    grid-template-columns: repeat(var(--length), auto);
    gap: calc(var(--tile) * 0.1);
    animation: pop 0.25s backwards;
  }

  .badge {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 1;
    display: flex;
    padding: 0.25rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
    animation: pop 0.25s;
  }

  .ghost {
    right: auto;
    left: 0;
  }

  @keyframes pop {
    from {
      transform: scale(0.4);
      opacity: 0;
    }
  }
</style>
