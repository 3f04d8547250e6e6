<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { RoundView } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import { focusBoard } from '../../app/input';
  import Boards from '../board/Boards.svelte';
  import Keyboard from '../board/Keyboard.svelte';
  import Atmosphere from './Atmosphere.svelte';
  import Counter from './Counter.svelte';
  import Header from './Header.svelte';
  import PauseCover from './PauseCover.svelte';
  import PoolPanel from './PoolPanel.svelte';
  import Result from './Result.svelte';
  import TimeBar from './TimeBar.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const narrow = new MediaQuery('width < 720px');
  let poolBoard = $state(0);
  let isSheetOpen = $state(false);

  const hasPool = $derived(round.aids.pool && (isSheetOpen || !narrow.current));
  const standing = $derived(round.clock?.started === false && !round.result ? app.t.clockWaits : '');

  function showPool(board: number): void {
    poolBoard = board;
    isSheetOpen = narrow.current;
    if (!round.aids.pool) app.run('view.pool');
  }

  function closeSheet(): void {
    isSheetOpen = false;
    focusBoard();
  }

  /** Keys that go to the board close the sheet, which would otherwise hide what they do. */
  function onkeyup(): void {
    if (!document.activeElement?.closest('[data-pool]')) isSheetOpen = false;
  }

  // Whenever the focused control goes away or is disabled, the board takes the focus back.
  $effect(() => {
    if (round && !app.view.dialog && document.activeElement?.matches('body, :disabled, [inert] *'))
      focusBoard();
  });
</script>

<svelte:window {onkeyup} />

{#snippet counter(board: number)}
  {#if round.pools[board]}<Counter
      pool={round.pools[board]}
      compact={round.boards.length > 1}
      onclick={() => showPool(board)}
    />{/if}
{/snippet}

<div class="screen">
  <Header {round} />
  <main class={{ over: round.result }} tabindex="-1" data-table>
    <div class="status">
      {#if round.clock}<TimeBar {round} clock={round.clock} />{/if}
      {#if round.aids.count && round.boards.length === 1}
        <div class="counter">{@render counter(0)}</div>
      {:else if round.aids.pool && !round.aids.count && narrow.current}
        <button class="button" onclick={() => showPool(poolBoard)}>{app.t.commands.pool}</button>
      {/if}
    </div>
    <div class={['stage', { shudders: round.clock?.stage === 'critical' && !round.covered }]}>
      <Boards {round} caption={round.aids.count && round.boards.length > 1 ? counter : undefined} />
      {#if round.covered}<PauseCover />{/if}
    </div>
    <p class="message" data-message>
      {#if app.messages.message}<strong>{app.messages.message}</strong>{:else}{standing}{/if}
    </p>
    <div class="dock">
      <div class="keys" inert={round.result !== null} data-keys><Keyboard {round} /></div>
      {#if round.result}<Result {round} result={round.result} />{/if}
    </div>
  </main>
  {#if hasPool}
    <PoolPanel {round} bind:board={poolBoard} onclose={narrow.current ? closeSheet : undefined} />
  {/if}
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
    grid-template: 'status' auto 'stage' minmax(0, 1fr) 'message' auto 'dock' auto / minmax(0, 1fr);
    padding: 0 0.6rem 0.9rem;
  }

  .status {
    display: grid;
    grid-area: status;
    gap: 0.2rem;
    justify-items: center;
    padding-bottom: clamp(0.3rem, 1.4vh, 1rem);
  }

  .counter {
    height: 2.1rem;
  }

  .stage {
    position: relative;
    grid-area: stage;
  }

  .message {
    display: grid;
    grid-area: message;
    place-content: center;
    height: 2.6rem;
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
    display: grid;
    grid-area: dock;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    container-type: inline-size;

    > :global(*) {
      grid-area: 1 / 1;
    }
  }

  /* The result takes the place of the keyboard and the message line, so the board stays where it was. */
  .over .dock {
    grid-area: message / dock / dock;
  }

  .over .keys {
    align-self: end;
    padding-top: 2.6rem;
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

  /* Zoomed in, the window is too low for a keyboard under the board. */
  @media (height < 440px) and (orientation: landscape) {
    main {
      grid-template:
        'stage status' auto 'stage message' minmax(0, 1fr) 'stage dock' auto / minmax(0, 2fr)
        minmax(0, 3fr);
      column-gap: 0.5rem;
      padding-bottom: 0.4rem;
    }

    .over .dock {
      align-items: safe center;
      overflow: hidden auto;
    }

    .over .keys {
      display: none;
    }
  }
</style>
