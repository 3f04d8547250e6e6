<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Share2 from '@lucide/svelte/icons/share-2';
  import Swords from '@lucide/svelte/icons/swords';
  import { headline } from '../../../shared/i18n/phrases';
  import type { ResultView, RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import NextDaily from '../home/NextDaily.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import AgainstCoach from './AgainstCoach.svelte';
  import Answers from './Answers.svelte';
  import Countdown from './Countdown.svelte';
  import News from './News.svelte';
  import ScoreSheet from './ScoreSheet.svelte';

  const { round, result }: { round: RoundView; result: ResultView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { narrowest, takeBacksUsed } = $derived(round.figures);
  const record = $derived(result.record);
  const isToday = $derived(round.kind === 'daily' && round.day === app.view.today);
</script>

<section data-outcome={result.outcome}>
  <div class="title">
    <h2 class={{ won: result.won }}>{headline(result, t)}</h2>
    {#if result.score !== undefined}<b data-score={result.score}>{t.points(result.score)}</b>{/if}
  </div>
  <Answers {round} {result} />
  {#if result.sheet}<ScoreSheet lines={result.sheet.lines} alphabet={round.alphabet} />{/if}
  <News {record} />
  <p class="notes muted">
    {#if result.outcome === 'cornered'}<span>{t.result.cornered}</span>{/if}
    {#if narrowest !== undefined}<span>{t.result.narrowest(narrowest)}</span>{/if}
    {#if takeBacksUsed !== undefined}<span>{t.result.takeBacks(takeBacksUsed)}.</span>{/if}
    <AgainstCoach {record} />
    {#if result.lies.told > 0}
      {#if result.lies.caught > 0}<span>
          {t.result.liesCaught(result.lies.caught, result.lies.told)}.
        </span>{/if}
      <span>{t.result.liesMarked}</span>
    {/if}
    {#if isToday}<Countdown day={round.day + 1} />{/if}
  </p>
  <div class={['row', { isToday }]}>
    {#if isToday}
      <NextDaily />
      <CommandButton id="round.review">{t.commands.review}</CommandButton>
      <CommandButton id="round.new" icon={RotateCcw} name={t.result.again} />
      <CommandButton id="round.share" icon={Share2} name={t.result.share} />
    {:else}
      <CommandButton id="round.new" look="primary">{t.result.again}</CommandButton>
      <CommandButton id="round.share">{t.result.share}</CommandButton>
      <CommandButton id="round.review">{t.commands.review}</CommandButton>
    {/if}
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

  @container (width >= 22rem) {
    .isToday {
      flex-wrap: nowrap;

      > :global(:not(.primary)) {
        flex: none;
      }
    }
  }

  @container (width < 32rem) {
    .row {
      gap: 0.25rem;
      font-size: 0.8rem;
    }
  }
</style>
