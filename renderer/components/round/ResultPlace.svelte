<!--
  Puts the result in the margin beside the boards or, where that is too narrow, in the keyboard's place.
  It takes up no room of its own in either, so the boards stay just where they were.
-->
<script lang="ts">
  import { flushSync } from 'svelte';
  import type { ResultView, RoundView } from '../../../shared/view/round-view';
  import Result from './Result.svelte';

  const LEAST_MARGIN_REM = 15;

  const { round, result, stage }: { round: RoundView; result: ResultView; stage?: HTMLElement } = $props();
  /** In rem. */
  let margin = $state(0);
  let coversKeys = $state(true);
  let place: HTMLElement;
  const isBeside = $derived(margin >= LEAST_MARGIN_REM);

  function measure(boards: HTMLElement): void {
    const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
    const taken = Math.max(
      ...[...boards.querySelectorAll('[data-board]')].map((board) => boxOf(board).right),
    );
    margin = (boxOf(boards).right - taken) / parseFloat(getComputedStyle(document.documentElement).fontSize);
    flushSync();
    const card = boxOf(place.children[0]);
    const keys = [...document.querySelectorAll('[data-keys] [data-key]')].map(boxOf);
    coversKeys = keys.some(({ top, right }) => top < card.bottom && right > card.left);
  }

  $effect(() => {
    if (!stage) return;
    const observer = new ResizeObserver(() => measure(stage));
    for (const element of [stage, place.children[0]]) observer.observe(element);
    return () => observer.disconnect();
  });
</script>

<div
  style:--margin="{margin}rem"
  data-covers-keys={coversKeys || undefined}
  bind:this={place}
  data-place={isBeside ? 'beside' : 'below'}
>
  <Result {round} {result} {isBeside} />
</div>

<style>
  div {
    position: relative;
    z-index: 1;
    grid-area: message / dock / dock;
    container-type: size;
  }

  [data-place='beside'] {
    --gap: min(3rem, var(--margin) * 0.4 - 5.2rem);
    display: grid;
    grid-area: stage / stage / dock;
    grid-template: 100% / 100%;
    align-items: start;
    width: min(var(--margin) - var(--gap), 22rem);
    margin-left: calc(100% - var(--margin) + var(--gap));
  }
</style>
