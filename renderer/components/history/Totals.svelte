<!-- One game's figures. -->
<script lang="ts">
  import type { Statistics } from '../../../shared/records/statistics';
  import type { Traits } from '../../../shared/rules/traits';
  import { useApp } from '../../app/context';
  import Figures, { type Figure } from './Figures.svelte';

  /** The twist has no traits, being another game each day. */
  const { statistics, traits }: { statistics: Statistics; traits: Traits | null } = $props();
  const app = useApp();

  const figures = $derived.by((): Figure[] => {
    const { t } = app;
    const { played, unfinished, wins, currentStreak, longestStreak, meanGuesses, scores } = statistics;
    const { measure, scoring } = traits ?? {};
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

<Figures {figures} />
