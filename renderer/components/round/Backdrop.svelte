<!-- What lies behind a round: its family's face. It stands still, since moving it would cost a window-sized layer. -->
<script lang="ts">
  import type { RoundView } from '../../../shared/view/round-view';

  const { round }: { round: RoundView } = $props();
  const { result, traits, terms } = $derived(round);
  /** The walls of a trap close in by a step with each guess, and a win opens them. */
  const closeness = $derived(
    traits.mood !== 'trap' || result?.won ? 0 : Math.min(1, (round.guesses + 1) / ((terms.rows ?? 1) + 1)),
  );
</script>

{#if traits.mood === 'trap'}
  <div class="wall" style:--closeness={closeness}></div>
  <div class="wall right" style:--closeness={closeness}></div>
{:else}
  <div class={traits.mood}></div>
{/if}

<style>
  div {
    --tint: color-mix(in srgb, var(--accent) 11%, transparent);
    position: absolute;
    inset: 0;
    z-index: -1;
    grid-column: 1 / 2;

    @media (forced-colors: active) {
      display: none;
    }
  }

  /* Each is no wider than it shows, so that a step repaints little. */
  .wall {
    --red: color-mix(in srgb, var(--alarm) calc(6% + var(--closeness) * 18%), transparent);
    width: calc(var(--closeness) * 30%);
    background: linear-gradient(to var(--inward, right), var(--red), transparent);
  }

  .right {
    --inward: left;
    left: auto;
  }

  /* Banks of fog. */
  .mist {
    --bank: radial-gradient(closest-side, var(--tint) 30%, transparent);
    background:
      var(--bank) -18vw 22% / 46vw 24% no-repeat,
      var(--bank) -8vw 72% / 34vw 30% no-repeat,
      var(--bank) right -14vw top 46% / 44vw 28% no-repeat,
      var(--bank) right -10vw top 96% / 36vw 22% no-repeat;
  }

  /* The kerbs of a race track. */
  .rush {
    --kerb: repeating-linear-gradient(135deg, var(--tint) 0 0.9rem, transparent 0 1.8rem);
    --width: clamp(0px, 8vw - 3rem, 3.6rem);
    background:
      var(--kerb) left / var(--width) 100% no-repeat,
      var(--kerb) right / var(--width) 100% no-repeat;
  }

  /* A peg board. */
  .mosaic {
    background: radial-gradient(var(--tint) 0.09rem, transparent 0.13rem) center / 1.2rem 1.2rem;
  }
</style>
