<script lang="ts">
  import type { Statistics } from '../../../shared/records/statistics';
  import type { Traits } from '../../../shared/rules/traits';
  import { useApp } from '../../app/context';

  type Figure = [id: string, label: string, value: string];

  const { statistics, traits }: { statistics: Statistics; traits: Traits } = $props();
  const app = useApp();

  const figures = $derived.by((): Figure[] => {
    const { t } = app;
    const { played, unfinished, wins, currentStreak, longestStreak, meanGuesses, scores } = statistics;
    const { measure, scoring } = traits;
    const counts = {
      played,
      wins,
      losses: played - wins,
      ...(unfinished > 0 ? { unfinished } : {}),
      currentStreak,
      longestStreak,
      ...(scores && scoring === 'total' ? { total: scores.total, high: scores.high } : {}),
    };
    const all = Object.entries(counts).map(([id, count]): Figure => [
      id,
      t.statistics[id as keyof typeof counts],
      t.brief(count),
    ]);
    const begun = played + unfinished;
    all.splice(3, 0, ['winRate', t.statistics.winRate, begun > 0 ? t.percent(wins / begun) : '–']);
    if (scores && scoring) all.push(['best', t.statistics.best[scoring], t.brief(scores.best)]);
    if (measure === 'win')
      all.push([
        'meanGuesses',
        t.statistics.meanGuesses,
        meanGuesses === null ? '–' : t.decimal(meanGuesses),
      ]);
    return all;
  });
</script>

<dl style:--columns={figures.length > 8 ? 5 : figures.length}>
  {#each figures as [id, label, value] (id)}
    <div>
      <dt class="muted">{label}</dt>
      <dd data-statistic={id}>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  div {
    display: flex;
    flex: 1 1 max(5.2rem, 100% / var(--columns) - 0.4rem);
    flex-direction: column-reverse;
    justify-content: start;
    padding: 0.5rem 0.4rem;
    border-radius: var(--radius);
    background: var(--paper);
    text-align: center;
  }

  dt {
    font-size: 0.78rem;
    line-height: 1.15;
  }

  dd {
    font-size: 1.45rem;
    font-weight: 700;
  }
</style>
