<!-- Many boards at once, as digests, beside the rows of the one that is picked. They are one tab stop, worked with the arrows. -->
<script lang="ts">
  import { boardLabel } from '../../../shared/i18n/phrases';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import Board from './Board.svelte';
  import Caption from './Caption.svelte';
  import Digest from './Digest.svelte';
  import { fitDigests } from './fit';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const { boards, focus, alphabet, result, counts, aids } = $derived(round);
  const length = $derived(round.words.length);
  let grid: HTMLElement;
  let [width, height] = $state([0, 0]);
  const shown = $derived(boards.flatMap(({ isHidden }, board) => (isHidden ? [] : [board])));
  const count = $derived(shown.length);
  const { columns, tile, rowHeight } = $derived(fitDigests(count, length, width, height));

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    let at = shown.indexOf(focus) + step;
    while (!result && shown[at] !== undefined && boards[shown[at]].state !== 'open') at += step;
    if (shown[at] !== undefined) app.send({ type: 'pick', board: shown[at] });
  }

  // The picked digest stays in view, and keeps the keyboard if the digests have it.
  $effect(() => {
    const picked = grid.children[focus] as HTMLElement;
    if (grid.contains(document.activeElement)) picked.focus();
    else requestAnimationFrame(() => picked.scrollIntoView({ block: 'nearest' }));
  });
</script>

<div class="space" style:--length={length}>
  <div class="layout">
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the arrows move between its buttons) -->
    <div
      class="digests"
      role="group"
      aria-label={app.t.boards.all}
      lang={alphabet.locale}
      style:--columns={columns}
      style:--tile="{tile}px"
      style:--row="{rowHeight}px"
      bind:this={grid}
      bind:clientWidth={width}
      bind:clientHeight={height}
      {onkeydown}
    >
      {#each boards as board, index (index)}
        <Digest
          {index}
          {board}
          {length}
          label={boardLabel(board, index, alphabet, result, app.t)}
          answer={result?.answers[index].spelling}
          count={aids.count ? counts.at(index) : null}
          isPicked={index === focus}
        />
      {/each}
    </div>
    <div class="picked">
      <Caption {round} board={focus} />
      <Board {round} index={focus} trimmed />
    </div>
  </div>
</div>

<style>
  .space {
    height: 100%;
    container-type: size;
  }

  .layout {
    display: grid;
    grid-template: 100cqh / minmax(0, 1fr) auto;
    gap: clamp(0.2rem, 1cqw, 1.2rem);
    max-width: 96rem;
    margin: auto;
  }

  .digests {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    gap: calc(var(--tile) * 0.17) calc(var(--tile) * 0.24);
    place-content: safe center;
    overflow: hidden auto;
    contain: strict;
  }

  .picked {
    --caption: max(26px, 1.7rem);
    --tile: round(
      down,
      min(
        max((5.5 + 0.5 * var(--length)) * 1rem, (7 + 2 * var(--length)) * 1cqw) / var(--length) / 1.1,
        2.6rem
      ),
      1px
    );
    --low: round(down, var(--tile) * 0.72, 1px);
    --tall: calc(100cqh - var(--caption) - 0.6rem);
    padding: 0.2rem 0 0.4rem;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);

    > :global(.caption) {
      margin: 0 0.7rem;
    }

    > :global([data-board]) {
      padding: 0;
    }
  }
</style>
