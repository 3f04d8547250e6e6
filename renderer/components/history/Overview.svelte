<!-- The long run, across all games. -->
<script lang="ts">
  import { gameName, wordsNames } from '../../../shared/i18n/phrases';
  import { totalOf, type Count, type GameTotals } from '../../../shared/records/overview';
  import { choiceNamed, sampleWords } from '../../../shared/session/choices';
  import { askedOfHistory } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import Progress from '../training/Progress.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Figures from './Figures.svelte';
  import LastWeek from './LastWeek.svelte';
  import Year from './Year.svelte';

  /** Gives what opens a game's own page, if it has one. */
  const { openerOf }: { openerOf: (game: GameTotals) => (() => void) | null } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { today, lists } = $derived(app.view);
  const overview = askedOfHistory(app, () => app.request('overview', today));
  const rateOf = ({ wins, played }: Count): string => (played > 0 ? t.percent(wins / played) : '–');

  function notesOn({ words, brought }: GameTotals): string {
    const choice = choiceNamed(words, lists);
    const list = lists.find(({ id }) => choice && 'list' in choice && id === choice.list);
    const names = list ? [list.name] : choice ? wordsNames(sampleWords(choice, lists), t) : [];
    return [...names, ...(brought > 0 ? [t.bring.count(brought)] : [])].join(' · ');
  }
</script>

{#if overview.value}
  {const { games, days } = $derived(overview.value)}
  {const all = $derived(totalOf(games))}
  <Figures
    figures={[
      ['played', t.statistics.played, t.brief(all.played)],
      ['winRate', t.statistics.winRate, rateOf(all)],
      [
        'longestStreak',
        t.statistics.longestStreak,
        t.brief(Math.max(0, ...games.map((game) => game.longestStreak))),
      ],
      ['daysPlayed', t.statistics.daysPlayed, t.brief(Object.keys(days).length)],
    ]}
  />
  <Year {days} />
  <div class="panels">
    <div class="stack">
      <LastWeek overview={overview.value} />
      <Progress />
    </div>
    <div class="stack">
      {#if games.length > 0}
        <table>
          <thead>
            <tr>
              {#each ['game', 'played', 'winRate', 'longestStreak'] as const as head (head)}<th scope="col">
                  {t.statistics[head]}
                </th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each games as totals (`${totals.words}/${totals.game}`)}
              {const open = $derived(openerOf(totals))}
              <tr>
                <th scope="row">
                  <button disabled={!open} onclick={open}>
                    {gameName(totals, t)} <small class="muted">{notesOn(totals)}</small>
                  </button>
                </th>
                <td>{t.number(totals.played)}</td>
                <td>{rateOf(totals)}</td>
                <td>{t.number(totals.longestStreak)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <p class="muted">{t.statistics.none}</p>
      {/if}
      <CommandButton id="history.bring">{t.bring.title}</CommandButton>
    </div>
  </div>
{/if}

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 1rem 2.2rem;
  }

  table {
    border-collapse: collapse;
    font-size: 0.9rem;
    text-align: end;
  }

  thead th {
    padding: 0 0 0.2rem 0.5rem;
    color: var(--muted);
    font-size: 0.76rem;
    font-weight: 500;
    line-height: 1.1;
    vertical-align: bottom;
  }

  th:first-child {
    width: 42%;
    padding-left: 0;
    text-align: start;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  button {
    width: 100%;
    min-height: 2rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
    text-align: start;
  }

  button:hover:enabled {
    color: var(--accent);
  }

  small {
    font-weight: 400;
  }
</style>
