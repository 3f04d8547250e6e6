<!-- The coach's review of a finished round, filled in as it thinks. -->
<script lang="ts">
  import { gameName } from '../../../shared/i18n/phrases';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import { expectQuestions } from '../../coach/client';
  import { reviewing } from '../../coach/reviews.svelte';
  import Dialog from '../dialogs/Dialog.svelte';
  import PoolChart from './PoolChart.svelte';
  import Rematch from './Rematch.svelte';
  import StepCard from './StepCard.svelte';
  import Summary from './Summary.svelte';

  const CARDS_A_FRAME = 2;

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const record = $derived(round.result?.record);
  const { report, hasFailed } = $derived(reviewing);
  /** The guesses drawn so far. They come a few to a frame, and what stands beside them comes last. */
  let drawn = $state(0);
  const isDrawn = $derived(report !== null && drawn > report.steps.length);
  const isDone = $derived(isDrawn && report?.progress === 1);

  $effect(expectQuestions);
  $effect(() => {
    if (!report || isDrawn) return;
    const more = drawn + (drawn === 0 ? 1 : CARDS_A_FRAME);
    const frame = requestAnimationFrame(() => (drawn = more));
    return () => cancelAnimationFrame(frame);
  });
</script>

<Dialog title={t.titled(t.commands.review, gameName(round, t))} wide beside>
  {#if hasFailed}
    <p role="alert">{t.review.failed}</p>
  {:else}
    <div class="layout" data-review={isDone ? 'done' : 'working'}>
      {#if !isDone}<progress aria-label={t.review.working} value={report?.progress ?? 0}></progress>{/if}
      {#if report && record}
        <div class="stack">
          <Summary {report} yours={record.result} locale={round.alphabet.locale} />
          <ol class="stack">
            {#each report.steps.slice(0, drawn) as step, index (index)}
              <StepCard {step} {index} {round} {record} isTrap={report.trapClosed === index} />
            {/each}
          </ol>
          {#if report.unreviewed > 0}<p class="muted">{t.review.unreviewed(report.unreviewed)}</p>{/if}
        </div>
        <div class="stack side">
          {#if isDone && report.steps.length > 0}<PoolChart {report} />{/if}
          {#if isDone && report.rematch}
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
