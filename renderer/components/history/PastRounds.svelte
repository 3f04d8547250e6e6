<!-- Finished rounds, a page at a time. Each opens its board. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { kindName } from '../../../shared/i18n/phrases';
  import { ROUNDS_PER_PAGE, type Tally } from '../../../shared/records/history';
  import type { FinishedRound } from '../../../shared/round/stored';
  import { useApp } from '../../app/context';

  const { tally, locale }: { tally: Tally; locale: string } = $props();
  const app = useApp();
  const t = $derived(app.t);
  let pages = $state.raw<FinishedRound[][]>([]);

  async function loadPage(): Promise<void> {
    const earlier = pages;
    pages = [...earlier, await app.request('rounds', { ...tally, page: earlier.length })];
  }

  onMount(loadPage);
</script>

<div class="stack">
  <h3>{t.statistics.rounds}</h3>
  <ol data-past-rounds>
    {#each pages.flat() as round (round.id)}
      {const { result } = $derived(round)}
      <li>
        <button onclick={() => app.send({ type: 'visit', round })}>
          <span class="word" lang={locale}>
            {result.answers.join(' ')}
          </span>
          <span class={{ won: result.won }}>
            {t.outcomeTags[result.outcome]} · {result.score === undefined
              ? t.guesses(result.guesses)
              : t.points(result.score)}
          </span>
          <small class="muted">
            {kindName(round, t)} · {t.date(result.finished, {
              dateStyle: 'short',
              timeStyle: 'short',
            })}{round.assisted ? ` · ${t.assisted}` : ''}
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
