<!-- What stands over the boards: the clock, and whichever figures the game has. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import CommandButton from '../ui/CommandButton.svelte';
  import Chase from './Chase.svelte';
  import Counter from './Counter.svelte';
  import TimeBar from './TimeBar.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { figures, aids, result } = $derived(round);
  const count = $derived(aids.count && round.boards.length === 1 ? round.counts.at(0) : null);
  const hasButtons = $derived(
    (aids.count && round.boards.length === 1) || figures.takeBacksLeft !== undefined,
  );
</script>

<div class="status">
  {#if round.clock}<TimeBar {round} clock={round.clock} />{/if}
  {#if figures.hiding !== undefined}<Chase
      hiding={figures.hiding}
      isCaught={result?.outcome === 'won'}
    />{/if}
  <div class={['row', { tall: hasButtons }]}>
    {#if figures.solved !== undefined && figures.spare !== undefined}
      <p data-progress>
        <b>{t.boards.solved(figures.solved, round.boards.length)}</b>
        {#if !result}<span class={figures.spare > 0 ? 'muted' : 'tight'}>
            · {t.boards.spare(figures.spare)}
          </span>{/if}
      </p>
    {/if}
    {#if count}
      <Counter {count} board={0} />
    {:else if aids.pool && app.view.isNarrow && !aids.count}
      <CommandButton id="view.pool">{t.commands.pool}</CommandButton>
    {/if}
    {#if figures.takeBacksLeft !== undefined && !result}
      <CommandButton id="round.take-back" icon={Undo} look={figures.cornered ? 'primary' : undefined}>
        {t.takeBacks.button(figures.takeBacksLeft)}
      </CommandButton>
      {#if figures.cornered}
        <button class="button" onclick={() => app.send({ type: 'give-up' })}>{t.takeBacks.giveIn}</button>
      {/if}
    {/if}
  </div>
  {#if aids.count && round.terms.odds}<small class="muted">{t.pool.trusts}</small>{/if}
  {#if round.clue}<p class="clue" data-clue>
      <span class="muted">{t.titled(t.clue, '')}</span>{round.clue}
    </p>{/if}
</div>

<style>
  .status {
    display: grid;
    grid-area: status;
    gap: 0.2rem;
    justify-items: center;
    padding-bottom: clamp(0.3rem, 1.4vh, 1rem);
  }

  .row {
    justify-content: center;
    font-size: 0.9rem;

    :global(.button) {
      min-height: 2.1rem;
    }
  }

  /* Its buttons come and go, and the board must not. */
  .tall {
    min-height: 2.1rem;
  }

  small {
    font-size: 0.75rem;
    text-align: center;
  }

  .tight {
    color: var(--danger);
    font-weight: 650;
  }

  .clue {
    max-width: 36rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
