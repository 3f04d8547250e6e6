<!-- What stands over the boards: the clock, and whichever figures the game has. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import HeadToHead from '../race/HeadToHead.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Chase from './Chase.svelte';
  import Counter from './Counter.svelte';
  import TimeBar from './TimeBar.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { figures, aids, result } = $derived(round);
  const ghost = $derived(app.view.ghost);
  const count = $derived(aids.count && round.boards.length === 1 ? round.counts.at(0) : null);
</script>

<div class="status">
  {#if result && ghost?.verdict}
    <HeadToHead
      rival={ghost.rival}
      verdict={ghost.verdict}
      seconds={Math.floor(result.record.elapsed / 1000)}
    />
  {/if}
  {#if round.clock}<TimeBar {round} clock={round.clock} />{/if}
  {#if figures.hiding !== undefined && !result}<Chase hiding={figures.hiding} />{/if}
  <div class={['row', { counted: aids.count && round.boards.length === 1 }]}>
    {#if figures.solved !== undefined && figures.spare !== undefined}
      <p data-progress>
        <b>{t.boards.solved(figures.solved, round.boards.length)}</b>
        {#if !result}<span class={figures.spare > 0 ? 'muted' : 'tight'}>
            · {t.boards.spare(figures.spare)}
          </span>{/if}
      </p>
    {/if}
    {#if count}
      <Counter {count} board={0} note={round.terms.odds && !result ? t.pool.trusts : undefined} />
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
  {#if round.clue}<p class="clue" data-clue><span class="muted">{t.clue}:</span> {round.clue}</p>{/if}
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

  .counted {
    min-height: 2.1rem;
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
