<!-- The word pool: a side column, or with `onclose` a sheet over the bottom of the window. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { listPool, type PoolView } from '../../../shared/view/pool';
  import type { RoundView } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import { focusBoard } from '../../app/input';
  import { lexicons } from '../../app/lexicons';
  import Segments from '../ui/Segments.svelte';
  import PoolList from './PoolList.svelte';

  interface Props {
    round: RoundView;
    board: number;
    onclose?: () => void;
  }

  let { round, board = $bindable(), onclose }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
  let filter = $state('');
  const lexicon = $derived(lexicons(round.language));
  const pool: PoolView | undefined = $derived(round.pools.at(board));
  const sections = $derived(pool ? listPool(lexicon, pool, filter) : []);

  function leave(): void {
    onclose?.();
    focusBoard();
  }

  function pick(id: number): void {
    app.send({ type: 'fill', word: lexicon.keys[id] });
    leave();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && !(event.key === 'Enter' && event.target instanceof HTMLInputElement))
      return;
    event.preventDefault();
    leave();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Escape leaves from anywhere inside) -->
<aside
  class={{ sheet: onclose }}
  aria-label={t.commands.pool}
  tabindex="-1"
  data-pool
  {onkeydown}
  {@attach (aside) => void (onclose && aside.focus())}
>
  <div class="top">
    <input
      type="search"
      maxlength="12"
      aria-label={t.pool.filter}
      placeholder={t.pool.filter}
      bind:value={filter}
    />
    {#if onclose}<button class="button icon quiet" aria-label={t.close} onclick={onclose}><X /></button>{/if}
  </div>
  {#if round.boards.length > 1}
    <Segments
      label={t.commands.pool}
      options={round.boards.map((_, index) => index)}
      name={(index) => t.number(index + 1)}
      title={(index) => t.board(index + 1)}
      isOn={(index) => index === board}
      onpick={(index) => (board = index)}
    />
  {/if}
  <PoolList {sections} spellings={lexicon.spellings} onpick={pick} />
</aside>

<style>
  aside {
    display: flex;
    grid-area: 1 / 2 / 3;
    flex-direction: column;
    gap: 0.5rem;
    width: clamp(14rem, 24vw, 26rem);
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
