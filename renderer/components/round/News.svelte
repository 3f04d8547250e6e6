<!-- What a result counts for: the streak, a personal best and a milestone. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Flame from '@lucide/svelte/icons/flame';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { News } from '../../../shared/records/news';
  import type { FinishedRound } from '../../../shared/round/stored';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';

  const { record, news }: { record: FinishedRound; news?: News | null } = $props();
  const app = useApp();
  const t = $derived(app.t);
  /** Of several, the last in the list is the rarest. */
  const milestone = asked(async () =>
    record.result.won
      ? (await app.request('milestones')).findLast(({ round }) => round === record.id)?.id
      : undefined,
  );
</script>

<p class={{ expected: record.kind === 'daily' && record.result.won }} role="status" data-news>
  {#if news}
    {const { streak, ended, isLongest, best } = $derived(news)}
    {#if streak > (record.kind === 'daily' ? 0 : 1)}
      <span class={isLongest ? 'record' : 'good'} data-streak={streak}>
        <Flame />{isLongest ? t.result.longestStreak(streak) : t.home.streak(streak)}
      </span>
    {:else if ended > 1}
      <span data-streak="0"><Flame />{t.result.streakEnded(ended)}</span>
    {/if}
    {#if best?.isBeaten}
      <span class="record"><Trophy />{t.result.personalBest}</span>
    {:else if best?.of === 'words'}
      <span><Trophy />{t.result.bestRun(best.value)}</span>
    {/if}
  {/if}
  {#if milestone.value}
    <span class="good" title={t.milestones[milestone.value].line}>
      <Award />{t.result.milestone(t.milestones[milestone.value].name)}
    </span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.3rem;
    justify-content: center;
    font-size: 0.82rem;
    font-weight: 600;
  }

  /* It comes a moment late, and must not move the buttons. */
  .expected {
    min-height: calc(1.5em + 2px);
  }

  span {
    display: flex;
    gap: 0.25em;
    align-items: center;
    padding: 0.1em 0.65em 0.1em 0.5em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--card);
    animation: arrive 0.3s ease-out;
  }

  .good {
    border-color: currentColor;
    color: var(--accent);
  }

  .record {
    border-color: transparent;
    background: var(--gold);
    color: var(--on-gold);
  }

  @keyframes arrive {
    from {
      transform: scale(0.8);
    }
  }
</style>
