<!-- The word pool of the board in focus: a side column, or a sheet over the bottom of the window. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import { focusBoard } from '../../app/input';
  import PoolList from './PoolList.svelte';

  const { round, isSheet }: { round: RoundView; isSheet: boolean } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { pool, guesses, alphabet, boards, focus } = $derived(round);
  /** A filter is for choosing one guess, and goes with it. */
  let filter = $derived((void guesses, ''));

  function leave(): void {
    app.send({ type: 'close-sheet' });
    focusBoard();
  }

  function pick(key: string): void {
    app.send({ type: 'fill', word: key });
    leave();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key !== 'Escape' && !(event.key === 'Enter' && event.target instanceof HTMLInputElement))
      return;
    event.preventDefault();
    leave();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Escape leaves from anywhere inside) -->
<aside
  class={{ sheet: isSheet }}
  aria-label={t.commands.pool}
  tabindex="-1"
  data-pool
  {onkeydown}
  {@attach (aside) => void (isSheet && aside.focus())}
>
  <div class="top">
    <input
      type="search"
      maxlength="12"
      aria-label={t.pool.filter}
      placeholder={t.pool.filter}
      bind:value={filter}
    />
    {#if isSheet}<button class="button icon quiet" aria-label={t.close} onclick={leave}><X /></button>{/if}
  </div>
  {#if boards.length > 1}
    <select aria-label={t.boards.all} bind:value={() => focus, (board) => app.send({ type: 'pick', board })}>
      {#each boards as { state }, board (board)}
        <option value={board} disabled={state !== 'open' && !round.result}>{t.board(board + 1)}</option>
      {/each}
    </select>
  {/if}
  {#if pool}<PoolList {pool} {filter} {alphabet} length={round.words.length} onpick={pick} />{/if}
</aside>

<style>
  aside {
    display: flex;
    grid-area: 1 / 2 / 3;
    flex-direction: column;
    gap: 0.5rem;
    width: clamp(14rem, 21vw, 24rem);
    padding: 0.7rem 0.5rem 0 0.7rem;
    border-left: 1px solid var(--line);
    background: var(--card);
  }

  .sheet {
    position: absolute;
    grid-area: auto;
    inset: 38% 0 0;
    z-index: 4;
    width: auto;
    border: 1px solid var(--line);
    border-radius: 1rem 1rem 0 0;
    box-shadow: 0 -0.4rem 1.6rem var(--shade);
  }

  .top {
    display: flex;
    gap: 0.3rem;
  }

  input {
    flex: 1;
    font-size: 0.9rem;
  }
</style>
