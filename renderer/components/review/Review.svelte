<!-- The coach's review of a finished round, filled in as it thinks. -->
<script lang="ts">
  import type { Report } from '../../../shared/coach/report';
  import { gameName } from '../../../shared/i18n/phrases';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import { reuse } from '../../app/reuse';
  import { startReview } from '../../coach/client';
  import Dialog from '../dialogs/Dialog.svelte';
  import PoolChart from './PoolChart.svelte';
  import Rematch from './Rematch.svelte';
  import StepCard from './StepCard.svelte';
  import Summary from './Summary.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const record = $derived(round.result?.record);
  let report = $state.raw<Report | null>(null);
  let hasFailed = $state(false);

  $effect(() => {
    if (!record) return;
    const fail = (): void => void (hasFailed = true);
    const started = app
      .listsFor(record.words)
      .then((lists) => startReview(record, lists, (latest) => (report = reuse(report, latest)), fail))
      .catch(fail);
    return () => void started.then((stop) => stop?.());
  });
</script>

<Dialog title={t.titled(t.commands.review, gameName(round, t))} wide beside>
  {#if hasFailed}
    <p role="alert">{t.review.failed}</p>
  {:else}
    <div class="layout" data-review={report?.progress === 1 ? 'done' : 'working'}>
      {#if report?.progress !== 1}<progress aria-label={t.review.working} value={report?.progress ?? 0}
        ></progress>{/if}
      {#if report && record}
        <div class="stack">
          <Summary {report} locale={round.alphabet.locale} />
          <ol class="stack">
            {#each report.steps as step, index (index)}
              <StepCard {step} {index} {round} {record} isTrap={report.trapClosed === index} />
            {/each}
          </ol>
          {#if report.unreviewed > 0}<p class="muted">{t.review.unreviewed(report.unreviewed)}</p>{/if}
        </div>
        <div class="stack side">
          {#if report.steps.length > 0}<PoolChart {report} />{/if}
          {#if report.rematch}
            <Rematch yours={{ ...record.result, steps: report.steps }} coachs={report.rematch} {round} />
          {/if}
          <small class="muted">{t.review.method}</small>
        </div>
      {/if}
    </div>
  {/if}
</Dialog>

<style>
  .layout {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2rem;
    align-items: start;
  }

  progress {
    position: absolute;
    top: -0.4rem;
    width: 100%;
    height: 0.3rem;
    accent-color: var(--accent);
  }

  .side {
    gap: 1.1rem;
  }

  @container (width > 42rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 17rem;
    }
  }
</style>
