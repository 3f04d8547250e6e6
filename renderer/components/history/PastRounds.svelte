<script lang="ts">
  import { onMount } from 'svelte';
  import { ROUNDS_PER_PAGE, type Shelf } from '../../../shared/bridge';
  import type { FinishedRound } from '../../../shared/formats';
  import { reopened } from '../../../shared/round/round';
  import { kindName } from '../../../shared/view/phrases';
  import { useApp } from '../../app/context';
  import { lexicons } from '../../app/lexicons';

  const { shelf }: { shelf: Shelf } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const dates = $derived(new Intl.DateTimeFormat(t.locale, { dateStyle: 'short', timeStyle: 'short' }));
  let pages = $state.raw<FinishedRound[][]>([]);

  async function loadPage(): Promise<void> {
    const earlier = pages;
    pages = [...earlier, await window.letrap.request('rounds', { ...shelf, page: earlier.length })];
  }

  onMount(loadPage);
</script>

<div class="stack">
  <h3>{t.statistics.rounds}</h3>
  <ol data-past-rounds>
    {#each pages.flat() as round (round.setup.id)}
      {const { setup, result } = $derived(round)}
      <li>
        <button onclick={() => app.send({ type: 'open', round: reopened(round), isVisit: true })}>
          <span class="word">
            {setup.answers.map((key) => lexicons(setup.language).spell(key)).join(' ')}
          </span>
          <span class={{ won: result.won }}>
            {t.outcomeTags[result.outcome]} · {result.score === undefined
              ? t.guesses(result.guesses)
              : t.points(result.score)}
          </span>
          <small class="muted">
            {kindName(setup, t)} · {dates.format(result.finished)}{round.assisted ? ` · ${t.assisted}` : ''}
          </small>
        </button>
      </li>
    {/each}
  </ol>
  {#if pages.at(0)?.length === 0}<p class="muted">{t.statistics.none}</p>{/if}
  {#if pages.at(-1)?.length === ROUNDS_PER_PAGE}<button class="button" onclick={loadPage}>
      {t.statistics.more}
    </button>{/if}
</div>

<style>
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 1rem;
    width: 100%;
    padding: 0.35rem 0.4rem;
    border-bottom: 1px solid var(--line);
    font-size: 0.92rem;
    text-align: start;
  }

  li button:hover {
    background: var(--paper);
  }

  .word {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .won {
    color: var(--accent);
    font-weight: 600;
  }

  small {
    grid-column: 1 / -1;
  }
</style>
