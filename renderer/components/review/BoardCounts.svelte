<!-- What a guess did on each of several boards: with its marks where they are few, and else in brief. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Marked } from '../../../shared/coach/report';
  import { tilesOf } from '../../../shared/view/board';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import TileRow from '../board/TileRow.svelte';
  import Count from './Count.svelte';

  const MOST_IN_FULL = 4;

  const { boards, round, onopen }: { boards: Marked[]; round: RoundView; onopen?: (board: number) => void } =
    $props();
  const app = useApp();
  const t = $derived(app.t);
  const isBrief = $derived(round.spec.boards > MOST_IN_FULL);
</script>

<ul class={{ brief: isBrief }} style:--letters={round.words.length} aria-label={t.review.byBoard}>
  {#each boards as { board, row, before, after, left } (board)}
    {const change = $derived(
      row.solves ? t.review.solved(before) : `${t.number(before)} → ${t.number(after)}`,
    )}
    <li class={{ known: after <= 1 }} title={isBrief ? t.titled(t.review.board(board), change) : undefined}>
      <small class="muted">{board + 1}</small>
      {#if !isBrief}
        <TileRow tiles={tilesOf(row)} {round} />
        <span>
          <Count {board} {onopen}><b>{change}</b></Count>
          <span class="word muted" lang={round.alphabet.locale}>{left.join(', ')}</span>
        </span>
      {:else if row.solves}
        <Check size="1em" role="img" aria-label={change} />
      {:else}
        <Count {board} {onopen}><b>{t.number(after)}</b></Count>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --tile: min(1.3rem, 8rem / var(--letters));
    display: grid;
    gap: 0.2rem;
    margin: 0.2rem 0;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
  }

  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  .word {
    margin-left: 0.3rem;
    font-weight: inherit;
  }

  .brief {
    grid-template-columns: repeat(auto-fill, minmax(3.3rem, 1fr));
  }

  .brief li {
    gap: 0;
    justify-content: space-between;
    padding: 0.05rem 0.3rem;
    border: 1px solid var(--line);
    border-radius: 0.3rem;
  }

  .brief .known {
    border-color: var(--accent);
  }
</style>
