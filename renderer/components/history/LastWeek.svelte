<!-- A recap of the last whole week, from Monday to Sunday. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { range } from '../../../shared/basics/collections';
  import { briefScore } from '../../../shared/i18n/day-summary';
  import { fullName } from '../../../shared/i18n/phrases';
  import type { Overview } from '../../../shared/records/overview';
  import { startOfDay, todayAt } from '../../../shared/round/calendar';
  import { useApp } from '../../app/context';

  const { overview }: { overview: Overview } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const say = $derived(t.statistics.week);
  const { first, dailies, practice, best, before } = $derived(overview.lastWeek);
  const week = $derived(range(7).map((index) => first + index));
  const earned = $derived(overview.milestones.filter(({ at }) => week.includes(todayAt(at))));
</script>

<div class="stack" data-recap>
  <h3>{t.statistics.lastWeek}</h3>
  <dl>
    {#each week as day (day)}
      {const count = $derived(overview.days[day])}
      <div class={{ won: count?.wins }}>
        <dt>{t.date(startOfDay(day), { weekday: 'short' })}</dt>
        <dd>{count ? `${count.wins}/${count.played}` : '–'}</dd>
      </div>
    {/each}
  </dl>
  <p>
    {#if dailies.played > 0}
      <b>{say.dailies(dailies.wins, dailies.played)}</b>
      {#if before.played > 0}{say.before(before.wins, before.played)}{/if}
    {:else if practice.played === 0}
      {say.none}
    {/if}
    {#if best}{say.best(fullName(best, t), briefScore(best.result, best.spec, best.deal.terms.rows, t))}{/if}
    {#if practice.played > 0}{say.practice(practice.wins, practice.played)}{/if}
  </p>
  {#if earned.length > 0}
    <ul class="row" aria-label={t.commands.milestones}>
      {#each earned as { id } (id)}<li title={t.milestones[id].line}>
          <Award />{t.milestones[id].name}
        </li>{/each}
    </ul>
  {/if}
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.2rem;
    text-align: center;

    div {
      padding: 0.35rem 0;
      border-radius: calc(var(--radius) * 0.6);
      background: var(--paper);
    }

    .won {
      background: var(--accent);
      color: var(--on-accent);
    }
  }

  dt {
    font-size: 0.74rem;
  }

  dd {
    font-size: 0.9rem;
    font-weight: 700;
  }

  p,
  ul {
    row-gap: 0.1rem;
    font-size: 0.9rem;
  }

  li {
    display: flex;
    gap: 0.15em;
    align-items: center;
    color: var(--accent);
    font-weight: 600;
  }
</style>
