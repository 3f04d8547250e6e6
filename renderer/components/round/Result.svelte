<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import Swords from '@lucide/svelte/icons/swords';
  import { headline } from '../../../shared/i18n/phrases';
  import type { ResultView, RoundView } from '../../../shared/view/round-view';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import { askPar } from '../../coach/client';
  import CommandButton from '../ui/CommandButton.svelte';
  import Answers from './Answers.svelte';
  import Countdown from './Countdown.svelte';
  import ScoreSheet from './ScoreSheet.svelte';

  const { round, result }: { round: RoundView; result: ResultView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const hasLies = $derived(
    round.boards.some(({ rows }) => rows.some((row) => row.tiles.some((tile) => tile.lie))),
  );
  const { narrowest, takeBacksUsed, hiding } = $derived(round.figures);
  /** A word that dodges is measured against the coach, since no number of rows is. */
  const hasPar = $derived(hiding !== undefined && result.outcome === 'won');
  const record = $derived(result.record);
  const par = asked(async () => (hasPar ? askPar(record, await app.listsFor(record.words)) : null));
</script>

<section data-outcome={result.outcome}>
  <div class="title">
    <h2 class={{ won: result.won }}>{headline(result, t)}</h2>
    {#if result.score !== undefined}<b data-score={result.score}>{t.points(result.score)}</b>{/if}
  </div>
  <Answers {round} {result} />
  {#if result.sheet}<ScoreSheet lines={result.sheet.lines} alphabet={round.alphabet} />{/if}
  <p class="notes muted">
    {#if result.outcome === 'cornered'}<span>{t.result.cornered}</span>{/if}
    {#if narrowest !== undefined}<span>{t.result.narrowest(narrowest)}</span>{/if}
    {#if takeBacksUsed !== undefined}<span>{t.result.takeBacks(takeBacksUsed)}.</span>{/if}
    {#if par.value}<span data-par={par.value}>
        {t.result.againstPar(par.value, result.guesses - par.value)}
      </span>{/if}
    {#if hasLies}<span>{t.result.liesMarked}</span>{/if}
    {#if round.kind === 'daily' && round.day === app.view.today}<Countdown day={round.day + 1} />{/if}
  </p>
  <div class="row">
    <CommandButton id="round.new" look="primary">{t.result.again}</CommandButton>
    <CommandButton id="round.share">{t.result.share}</CommandButton>
    <CommandButton id="round.review">{t.commands.review}</CommandButton>
    <CommandButton id="round.share-picture" icon={Image} />
    <CommandButton id="challenge.make" icon={Swords} />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    justify-items: center;
    padding-top: 0.5rem;
    text-align: center;
  }

  .title,
  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    align-items: baseline;
    justify-content: center;
  }

  h2 {
    font-size: 1.35rem;
    line-height: 1.15;
  }

  .won {
    color: var(--accent);
  }

  .notes {
    font-size: 0.82rem;
  }

  .row {
    gap: 0.35rem;
    justify-content: center;
    margin-top: 0.2rem;
  }

  @container (width < 32rem) {
    .row {
      gap: 0.25rem;
      font-size: 0.8rem;
    }
  }
</style>
