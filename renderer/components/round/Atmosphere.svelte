<!-- What lies over the whole round: a terminal's lines, and the props of its last moment. -->
<script lang="ts">
  import { range } from '../../../shared/basics/collections';
  import type { RoundView } from '../../../shared/view/round-view';

  const CONFETTI = 30;

  const { round }: { round: RoundView } = $props();
  const { result, traits } = $derived(round);
</script>

<div class={['atmosphere', { whole: traits.mood === 'terminal' }]} aria-hidden="true">
  {#if traits.mood === 'terminal'}
    <div class={['scanlines', { thick: round.clock?.stage === 'critical' }]}></div>
  {/if}
  {#if result?.won}
    <div data-mood={result.mood}>
      {#each range(CONFETTI) as piece (piece)}<i data-confetti></i>{/each}
    </div>
  {:else if result?.outcome === 'timeout'}
    <div class="alarm" data-alarm></div>
  {:else if result?.outcome === 'cornered'}
    <div class="jaw left" data-jaw></div>
    <div class="jaw right" data-jaw></div>
  {/if}
</div>

<style>
  .atmosphere,
  .atmosphere > div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .atmosphere {
    z-index: 2;
  }

  /* A moment is centred on the board. A terminal fills the window. */
  .atmosphere:not(.whole) {
    grid-column: 1 / 2;
    overflow: clip;
  }

  .left {
    --inward: to right;
  }

  .right {
    --inward: to left;
  }

  .atmosphere > .right {
    left: auto;
  }

  .atmosphere > .jaw {
    width: 50%;
    background: linear-gradient(var(--inward), #3d0007, var(--alarm));
    opacity: 0;
  }

  .scanlines {
    --stripe: 1px;
    --dark: light-dark(#10291a12, #00000040);
    --glow: light-dark(transparent, #4dffa50a);
    background:
      radial-gradient(closest-corner, transparent 55%, light-dark(#10291a1f, #00000080)),
      linear-gradient(var(--dark) var(--stripe), var(--glow) 0) 0 0 / 100% calc(var(--stripe) + 3px);
  }

  .thick {
    --stripe: 3px;
    --dark: light-dark(#6b0d141c, #00000052);
    --glow: light-dark(transparent, #ff3b4a14);
  }

  .alarm {
    background: var(--alarm);
    opacity: 0;

    @media (prefers-reduced-motion: reduce) {
      opacity: 0.1;
    }
  }

  i {
    position: absolute;
    top: 42%;
    left: 50%;
    width: 0.8rem;
    height: 0.8rem;
    border-radius: 20%;
    background: var(--correct);
    opacity: 0;
  }

  i:nth-child(3n) {
    border-radius: 50%;
    background: var(--present);
  }

  i:nth-child(3n + 1) {
    background: var(--accent);
  }

  @media (forced-colors: active) {
    .atmosphere {
      display: none;
    }
  }
</style>
