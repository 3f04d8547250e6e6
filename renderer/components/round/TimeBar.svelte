<!-- The clock, with the hint and pause buttons beside it. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pause from '@lucide/svelte/icons/pause';
  import type { ClockView, RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import CommandButton from '../ui/CommandButton.svelte';

  const { round, clock }: { round: RoundView; clock: ClockView } = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

<div class="bar">
  <div data-hint>
    {#if round.terms.hints && !round.result}
      {const { hintsReady: ready = 0, nextHint } = $derived(round.figures)}
      <CommandButton id="round.hint" icon={Lightbulb} look={ready > 0 ? 'primary' : 'quiet'}>
        {#if ready > 0}
          {t.commands.hint}{ready > 1 ? ` ×${ready}` : ''}
        {:else}
          {nextHint === undefined ? t.noHints : t.hintIn(nextHint)}
        {/if}
      </CommandButton>
    {/if}
  </div>
  <div
    class={['clock', { held: round.covered }]}
    role="timer"
    aria-label={t.clock}
    data-clock={clock.seconds}
    data-stage={clock.stage}
  >
    {t.duration(clock.seconds)}
  </div>
  <div class="end">
    {#if round.figures.words !== undefined}
      <p data-run>{t.words(round.figures.words)}<br />{t.points(round.points ?? 0)}</p>
    {/if}
    {#if !round.result}<CommandButton id="round.pause" icon={Pause} look="quiet" />{/if}
  </div>
</div>

<style>
  .bar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.4rem;
    align-items: center;
    width: min(100%, 31rem);
    min-height: 2.6rem;
    font-size: 0.8rem;
  }

  [data-hint] {
    justify-self: start;

    :global(.button) {
      padding: 0 0.6em;
      line-height: 1.1;
      text-align: start;
      white-space: normal;
    }
  }

  .clock {
    font-size: 2.1rem;
    font-weight: 750;
    line-height: 1;
    text-shadow: 0 0 0.5em color-mix(in srgb, currentColor 35%, transparent);
  }

  [data-stage='warning'] {
    color: var(--warning);
  }

  [data-stage='critical'],
  [data-stage='zero'] {
    color: var(--danger);
  }

  :is([data-stage='warning'], [data-stage='critical']):not(.held) {
    animation: pulse 1s ease-out infinite;
  }

  @keyframes pulse {
    from {
      transform: scale(1.18);
    }
  }

  .end {
    display: flex;
    gap: 0.2rem;
    align-items: center;
    justify-content: end;
    text-align: end;
  }

  p {
    line-height: 1.15;
  }
</style>
