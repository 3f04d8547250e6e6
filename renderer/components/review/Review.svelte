<script lang="ts">
  import type { Report } from '../../../shared/coach/report';
  import type { RoundView } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import { reuse } from '../../app/reuse';
  import { startReview } from '../../coach/client';
  import Dialog from '../dialogs/Dialog.svelte';
  import PoolChart from './PoolChart.svelte';
  import Rematch from './Rematch.svelte';
  import StepCard from './StepCard.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const record = $derived(round.result?.record);
  let report = $state.raw<Report | null>(null);
  let hasFailed = $state(false);

  $effect(
    () =>
      record &&
      startReview(
        record,
        (latest) => (report = reuse(report, latest)),
        () => (hasFailed = true),
      ),
  );
</script>

<Dialog title="{t.commands.review}: {t.games[round.game].name}" wide>
  {#if hasFailed}
    <p role="alert">{t.review.failed}</p>
  {:else}
    <div class="layout" data-review={report?.progress === 1 ? 'done' : 'working'}>
      {#if report?.progress !== 1}<progress aria-label={t.review.working} value={report?.progress ?? 0}
        ></progress>{/if}
      {#if report}
        <ol class="stack">
          {#each report.steps as step, index (index)}
            <StepCard {step} facts={round.facts} isTrap={report.trapClosed === index} />
          {/each}
        </ol>
        <div class="stack side">
          <PoolChart {report} />
          {#if report.rematch}<Rematch
              steps={report.steps}
              rematch={report.rematch}
              facts={round.facts}
              won={round.result?.won === true}
            />{/if}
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
