<!-- Many boards, each with all its rows, in a wall that scrolls. -->
<script lang="ts">
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import Board from './Board.svelte';
  import Caption from './Caption.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const focus = $derived(round.focus);
  let wall: HTMLElement;

  $effect(() => wall.children[focus].scrollIntoView({ block: 'nearest' }));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a wall that scrolls must be reachable by keyboard) -->
<div class="wall" role="group" aria-label={app.t.boards.all} tabindex="0" data-scrolls bind:this={wall}>
  {#each round.boards as { state, isHidden }, index (index)}
    <div class={{ faded: state !== 'open' && !round.result }} hidden={isHidden}>
      <Caption {round} board={index} />
      <Board {round} {index} trimmed />
    </div>
  {/each}
</div>

<style>
  .wall {
    --caption: max(26px, 1.7rem);
    --tile: round(1.45rem, 1px);
    --low: round(1.15rem, 1px);
    --tall: none;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1rem;
    place-content: start center;
    height: 100%;
    overflow: hidden auto;
    contain: strict;

    :global([data-board]) {
      padding: 0;
      scrollbar-gutter: auto;
    }
  }

  .wall > div {
    content-visibility: auto;
    contain-intrinsic-size: auto 8rem auto 12rem;
  }

  .faded > :global([data-board]) {
    filter: opacity(0.42);
  }
</style>
