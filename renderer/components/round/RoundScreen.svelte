<!-- Lays out a round: header, status, boards, keyboard, result and pool. -->
<script lang="ts">
  import { OPEN_ENDED_ROWS } from '../../../shared/view/board';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import Boards from '../board/Boards.svelte';
  import BoardWall from '../board/BoardWall.svelte';
  import Digests from '../board/Digests.svelte';
  import Keyboard from '../board/Keyboard.svelte';
  import Ghost from '../race/Ghost.svelte';
  import Atmosphere from './Atmosphere.svelte';
  import Backdrop from './Backdrop.svelte';
  import Entry from './Entry.svelte';
  import Header from './Header.svelte';
  import PauseCover from './PauseCover.svelte';
  import PoolPanel from './PoolPanel.svelte';
  import ResultPlace from './ResultPlace.svelte';
  import Status from './Status.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const Layout = $derived(round.hasDigests ? Digests : round.boards.length > 4 ? BoardWall : Boards);
  const standing = $derived.by(() => {
    if (round.figures.cornered) return app.t.takeBacks.cornered;
    return round.clock?.started === false && !round.result ? app.t.clockWaits : '';
  });
  let stage = $state<HTMLElement>();
</script>

<div class="screen">
  <Header {round} />
  <main class={{ over: round.result, slim: round.boards.length === 1 && !app.view.ghost }}>
    <Status {round} />
    <Entry {round} />
    <div
      class={['stage', { shudders: round.clock?.stage === 'critical' && !round.covered }]}
      data-stage-boards
      bind:this={stage}
    >
      <div
        class={{ covered: round.covered, raced: app.view.ghost, single: round.boards.length === 1 }}
        style:--shape={round.words.length / (round.terms.rows ?? OPEN_ENDED_ROWS)}
      >
        {#if app.view.ghost}<Ghost ghost={app.view.ghost} {round} />{/if}
        <Layout {round} />
      </div>
      {#if round.covered}<PauseCover />{/if}
    </div>
    <p class="message" data-message>
      {#if app.messages.message}<strong>{app.messages.message}</strong>{:else}{standing}{/if}
    </p>
    <div class="dock" inert={round.result !== null} data-keys><Keyboard {round} /></div>
    {#if round.result}<ResultPlace {round} result={round.result} {stage} />{/if}
  </main>
  {#if app.view.isPoolInView}<PoolPanel {round} isSheet={app.view.isNarrow} />{/if}
  <Backdrop {round} />
  <Atmosphere {round} />
</div>

<style>
  .screen {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    overflow: clip;
  }

  main {
    display: grid;
    grid-column: 1;
    grid-template: 'status' auto 'stage' minmax(0, 1fr) 'message' 2.6rem 'dock' auto / minmax(0, 1fr);
    padding: 0 clamp(0.6rem, 2vw - 0.2rem, 1.4rem) 0.9rem;
  }

  /* Over all that stands still, for the same reason as a board's moving rows. */
  .stage {
    position: relative;
    z-index: 1;
    grid-area: stage;
    container-type: size;

    > div:first-child {
      height: 100%;
    }
  }

  .covered {
    visibility: hidden;
  }

  .raced {
    display: grid;
    grid-template: 100% / auto minmax(0, 1fr);
    gap: clamp(0.4rem, 2vw - 0.2rem, 2rem);
  }

  /* A single board keeps to the middle, and its rival stands close to it. */
  .raced.single {
    grid-template-columns: minmax(min-content, 1fr) minmax(0, calc(100cqh * var(--shape))) minmax(0, 1fr);
  }

  .message {
    display: grid;
    grid-area: message;
    place-content: center;
    color: var(--muted);
    font-size: 0.9rem;
    line-height: 1.1;
    text-align: center;
  }

  strong {
    z-index: 3;
    padding: 0.35em 0.9em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    font-weight: 600;
  }

  .dock {
    grid-area: dock;
    container-type: inline-size;
  }

  .over .dock {
    opacity: 0.45;
  }

  .over:has(> :global([data-covers-keys])) .dock {
    opacity: 0;
    visibility: hidden;
  }

  .over .message {
    grid-area: stage;
    align-self: end;
  }

  .shudders {
    animation: shudder 0.5s linear infinite;
  }

  @keyframes shudder {
    0%,
    50% {
      transform: none;
    }
    10% {
      transform: translate(-2px, 1px);
    }
    20% {
      transform: translate(3px, -1px);
    }
    30% {
      transform: translate(-2px, -1px);
    }
    40% {
      transform: translate(1px, 1px);
    }
  }

  /* Zoomed in, the window is low. The keyboard goes beside a slim stage, and shrinks under any other. */
  @media (height < 440px) and (orientation: landscape) {
    main {
      padding-bottom: 0.4rem;
    }

    main:not(.slim) {
      --largest-pitch: max(27px, 7.5vh);
      grid-template-rows: auto minmax(0, 1fr) 1.9rem auto;
    }

    .slim {
      grid-template:
        'stage status' auto 'stage message' minmax(0, 1fr) 'stage dock' auto / minmax(0, 2fr)
        minmax(0, 3fr);
      column-gap: 0.5rem;
    }
  }
</style>
