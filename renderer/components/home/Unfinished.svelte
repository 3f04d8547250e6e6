<!-- Parked rounds that no card leads to. Those that count in nothing can be thrown away. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { roundTitle, wordsNames } from '../../../shared/i18n/phrases';
  import { MODE_OF } from '../../../shared/round/stored';
  import type { ParkedRound } from '../../../shared/view/view';
  import { toCapitals } from '../../../shared/words/alphabet';
  import { alphabetOf } from '../../../shared/words/words';
  import { useApp } from '../../app/context';

  const { rounds }: { rounds: ParkedRound[] } = $props();
  const app = useApp();
  const t = $derived(app.t);

  function titleOf(round: ParkedRound): string {
    const progress = toCapitals(alphabetOf(round.words), round.lastWord) || t.guesses(round.guesses);
    return [roundTitle(round, t), ...wordsNames(round.words, t), progress].join(' · ');
  }
</script>

<div class="row" data-unfinished>
  <h2>{t.home.unfinished}</h2>
  {#each rounds as round (round.id)}
    <span>
      <button class="button" onclick={() => app.send({ type: 'resume', id: round.id })}>
        {titleOf(round)}
      </button>
      {#if MODE_OF[round.kind] === 'custom'}
        <button
          class="button icon"
          aria-label={t.home.dismiss(titleOf(round))}
          onclick={() => app.send({ type: 'dismiss', id: round.id })}
        >
          <X />
        </button>
      {/if}
    </span>
  {/each}
</div>

<style>
  .row {
    font-size: 0.88rem;
  }

  h2 {
    font-size: 1rem;
    font-weight: 600;
  }

  span {
    display: flex;
    border-radius: var(--radius);
    background: var(--key);
  }

  .button {
    white-space: normal;
  }
</style>
