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
<div
  class="wall"
  role="group"
  aria-label={app.t.boards.all}
  tabindex="0"
  style:--across={round.boards.length > 8 ? 8 : 4}
  style:--length={round.words.length}
  data-scrolls
  bind:this={wall}
>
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
    /* As large as leaves room for a row of boards, down to what can still be read. */
    --tile: round(down, clamp(1.45rem, (100cqw / var(--across) - 1.4rem) / var(--length) / 1.1, 2.6rem), 1px);
    --low: round(var(--tile) * 0.8, 1px);
    --tall: none;
    display: grid;
    grid-template-columns: repeat(auto-fit, calc(var(--tile) * (var(--length) * 1.1 - 0.1)));
    max-width: calc(var(--across) * (var(--tile) * var(--length) * 1.1 + 1.4rem));
    margin: auto;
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
