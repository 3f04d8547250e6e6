<!-- A month of dailies. It is also the archive: any day up to today opens. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { range } from '../../../shared/basics/collections';
  import type { Statistics } from '../../../shared/records/statistics';
  import { monthOf, startOfDay } from '../../../shared/round/calendar';
  import type { Game } from '../../../shared/session/choices';
  import { tallyFor } from '../../../shared/session/deal';
  import { begunIn } from '../../../shared/view/view';
  import { useApp } from '../../app/context';

  const { game, days }: { game: Game; days: Partial<Statistics['days']> } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const today = $derived(app.view.today);
  const begun = $derived(begunIn(app.view, tallyFor(game, 'daily')));
  let monthsBack = $state(0);
  const { first, length } = $derived(monthOf(today, -monthsBack));
  const weekStart = $derived(new Intl.Locale(t.locale).getWeekInfo().firstDay);
  const weekday = $derived((startOfDay(first).getDay() + 7 - weekStart) % 7);

  const dateOf = (day: number, options: Intl.DateTimeFormatOptions): string =>
    t.date(startOfDay(day), options);

  function stateOf(day: number): keyof typeof t.home.states {
    return days[day] ?? (begun.some((round) => round.day === day) ? 'playing' : 'new');
  }

  function open(day: number): void {
    app.send({ type: 'dialog', dialog: null });
    app.send({ type: 'round', request: { game, kind: 'daily', day } });
  }
</script>

<div class="stack">
  <div class="top">
    <h3 aria-live="polite">{dateOf(first, { month: 'long', year: 'numeric' })}</h3>
    <button
      class="button icon quiet"
      aria-label={t.statistics.earlier}
      disabled={first === 1}
      onclick={() => monthsBack++}
    >
      <ChevronLeft />
    </button>
    <button
      class="button icon quiet"
      aria-label={t.statistics.later}
      disabled={monthsBack === 0}
      onclick={() => monthsBack--}
    >
      <ChevronRight />
    </button>
  </div>
  <div class="days" role="group" aria-label={t.statistics.calendar}>
    {#each range(7) as column (column)}
      <span class="muted" aria-hidden="true">{dateOf(first - weekday + column, { weekday: 'narrow' })}</span>
    {/each}
    {#each range(length) as index (index)}
      {const day = $derived(first + index)}
      {const state = $derived(stateOf(day))}
      <button
        data-day={day}
        data-state={state}
        style:grid-column-start={index === 0 ? weekday + 1 : undefined}
        aria-label={t.titled(dateOf(day, { dateStyle: 'long' }), t.home.states[state])}
        aria-current={day === today ? 'date' : undefined}
        disabled={day > today}
        onclick={() => open(day)}
      >
        {index + 1}
      </button>
    {/each}
  </div>
  <small class="muted">{t.statistics.calendarHelp}</small>
</div>

<style>
  .stack {
    gap: 0.2rem;
  }

  .top {
    display: flex;
    align-items: center;
    margin-top: -0.6rem;
  }

  h3 {
    flex: 1;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 0.2rem;
    font-size: 0.88rem;
    text-align: center;
  }

  [data-day] {
    height: 1.95rem;
    border: 2px solid transparent;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--paper);
    font-weight: 600;
  }

  [data-day]:disabled {
    background: none;
    opacity: 0.45;
  }

  [data-day]:is([aria-current], :hover:enabled) {
    border-color: var(--ink);
  }

  [data-state='won'] {
    background: var(--accent);
    color: var(--on-accent);
    text-decoration: underline 2px;
  }

  [data-state='won-late'] {
    border-color: var(--accent);
    color: var(--accent);
  }

  [data-state='lost'] {
    background: var(--absent);
    color: var(--on-absent);
    text-decoration: line-through;
  }

  [data-state='playing'] {
    border-radius: 1rem;
    background: var(--present);
    color: var(--on-present);
  }
</style>
