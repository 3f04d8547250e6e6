<!-- Race the coach, and the tally against each rival. -->
<script lang="ts">
  import { rivalName } from '../../../shared/i18n/race-text';
  import { gameName } from '../../../shared/i18n/phrases';
  import { rivalTallies, STRENGTHS } from '../../../shared/records/race';
  import { useApp } from '../../app/context';
  import { standBy } from '../../coach/client';
  import Dialog from '../dialogs/Dialog.svelte';
  import PlayerName from './PlayerName.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const { game } = $derived(app.view);
  const tallies = $derived(rivalTallies(app.view.races));

  $effect(standBy);
</script>

<Dialog title={t.race.title}>
  <div class="stack">
    <h3>{t.race.withCoach}</h3>
    <p>{t.race.withCoachLine(gameName({ game: game.id, name: game.name }, t))}</p>
    <div class="strengths">
      {#each STRENGTHS as strength (strength)}
        <button data-strength={strength} onclick={() => app.send({ type: 'race-coach', strength })}>
          <b>{t.race.strengths[strength].name}</b>
          <small class="muted">{t.race.strengths[strength].line}</small>
        </button>
      {/each}
    </div>
  </div>
  <div class="stack">
    <h3>{t.race.rivals}</h3>
    {#if tallies.length === 0}
      <p class="muted">{t.race.noRivals}</p>
    {:else}
      <table data-rivals>
        <thead>
          <tr>
            {#each Object.values(t.race.columns) as column (column)}<th class="muted" scope="col">
                {column}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each tallies as { rival, won, lost, tied, last } (rival)}
            <tr>
              <th scope="row">{rivalName(rival, t)}</th>
              {#each [won, lost, tied] as count, column (column)}<td>{t.number(count)}</td>{/each}
              <td class="muted">{t.date(last, { dateStyle: 'short' })}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <div class="row"><PlayerName /></div>
  </div>
</Dialog>

<style>
  .strengths {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }

  button {
    display: grid;
    align-content: start;
    padding: 0.6rem 0.3rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    line-height: 1.2;
  }

  button:hover {
    border-color: var(--accent);
  }

  table {
    border-collapse: collapse;
    font-size: 0.88rem;
  }

  thead th {
    font-size: 0.76rem;
    font-weight: 500;
  }

  th,
  td {
    padding: 0.3rem 0.2rem;
    border-bottom: 1px solid var(--line);
    text-align: end;
  }

  th:first-child {
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
