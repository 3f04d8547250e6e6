<!-- The round in brief: skill, luck, the guess that cost most, and how the coach did. -->
<script lang="ts">
  import type { Report, Side } from '../../../shared/coach/report';
  import { sentence } from '../../../shared/i18n/format';
  import { useApp } from '../../app/context';
  import Ending from './Ending.svelte';
  import Measures from './Measures.svelte';

  const { report, yours, locale }: { report: Report; yours: Omit<Side, 'steps'>; locale: string } = $props();
  const app = useApp();
  const t = $derived(app.t.review);
  const { summary } = $derived(report);
</script>

{#if summary || report.progress < 1}
  <div class="summary" data-summary>
    <Measures scores={summary} isOverall />
    <p>
      {#if summary?.costliest}
        {const { step, cost } = $derived(summary.costliest)}
        <b>{t.costliest(step + 1)} <span class="word" lang={locale}>{report.steps[step].word}</span>.</b>
        {sentence(t.costs, cost)}
      {:else}
        {summary ? t.flawless : t.working}
      {/if}
      <small class="muted against" data-against>
        {#if report.rematch}
          <span><b>{t.you}</b> <Ending side={yours} /></span>
          <span><b>{t.coach}</b> <Ending side={report.rematch} /></span>
        {/if}
      </small>
    </p>
  </div>
{/if}
{#if report.isWidened}<p class="muted" data-widened>{t.widened}</p>{/if}

<style>
  .summary {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1.2rem;
    align-items: center;
    min-height: 3.6rem;
    padding: 0 0.8rem;
  }

  .summary p {
    flex: 1 1 14rem;
  }

  .against {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1rem;
    min-height: 1lh;
    margin-top: 0.2rem;
  }
</style>
