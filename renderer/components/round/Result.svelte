<!-- The end of a round. It has three shapes: a card beside the board, a wide strip, and a tight stack. -->
<script lang="ts">
  import { isRecord } from '../../../shared/records/news';
  import type { ResultView, RoundView } from '../../../shared/view/round-view';
  import { askedOfHistory } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import { newsOn } from '../../app/verdicts';
  import HeadToHead from '../race/HeadToHead.svelte';
  import Answers from './Answers.svelte';
  import Headline from './Headline.svelte';
  import News from './News.svelte';
  import NextSteps from './NextSteps.svelte';
  import Remarks from './Remarks.svelte';
  import ScoreSheet from './ScoreSheet.svelte';

  const { round, result, isBeside }: { round: RoundView; result: ResultView; isBeside: boolean } = $props();
  const app = useApp();
  const record = $derived(result.record);
  const ghost = $derived(app.view.ghost);
  const isToday = $derived(round.kind === 'daily' && round.day === app.view.today);
  const news = askedOfHistory(app, () => newsOn(app, record));
  const hasRecord = $derived(isRecord(news.value));
</script>

<section
  class={[isBeside ? 'card' : 'strip', { won: result.won, hasRecord }]}
  data-outcome={result.outcome}
  data-feeling={hasRecord ? 'record' : result.feeling}
  data-mood={result.mood}
>
  <div class="text" data-scrolls>
    <div class="verdict">
      <Headline {result} isRecord={hasRecord} />
      <div class="standing">
        {#if ghost?.verdict}
          <HeadToHead
            rival={ghost.rival}
            verdict={ghost.verdict}
            seconds={Math.floor(record.elapsed / 1000)}
          />
        {/if}
        <News {record} news={news.value} />
      </div>
    </div>
    <div class="story">
      <Answers {round} {result} />
      <div class="print">
        {#if result.sheet}<ScoreSheet lines={result.sheet.lines} alphabet={round.alphabet} />{/if}
        <Remarks {round} {result} {isToday} />
      </div>
    </div>
  </div>
  <NextSteps {isToday} />
</section>

<style>
  section {
    --rim: var(--line);
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    justify-content: center;
    max-height: 100%;
    text-align: center;
  }

  .won {
    --rim: var(--accent);
  }

  .hasRecord {
    --rim: var(--gold);
  }

  .text {
    overflow: hidden auto;
  }

  .verdict,
  .story,
  .standing,
  .print {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    justify-items: center;
  }

  .card {
    --roomy: true;
    gap: 0.9rem;
    padding: 1rem 0.9rem 0.9rem;
    border: 2px solid var(--rim);
    border-radius: calc(var(--radius) * 1.6);
    background: var(--card);

    .story {
      margin-top: 0.6rem;
      padding-top: 0.6rem;
      border-top: 1px solid var(--line);
    }

    .print {
      gap: 0.5rem;
      width: 100%;
      margin-top: 0.3rem;
    }
  }

  .strip {
    height: 100%;
  }

  @container (width < 50rem) {
    .strip {
      padding-top: 0.4rem;

      .text {
        display: flex;
        flex-wrap: wrap;
        gap: 0.15rem 0.9rem;
        align-items: center;
        justify-content: center;
      }

      :is(.verdict, .story) {
        display: contents;
      }

      :is(.standing, .print) {
        order: 1;
        width: 100%;
      }
    }
  }

  @container (width >= 50rem) {
    .strip {
      --roomy: true;
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 14rem;
      gap: 1.2rem;
      max-width: 64rem;
      height: calc(100% - 0.8rem);
      margin: 0.8rem auto 0;
      padding: 0.4rem 1.2rem;
      border: 2px solid var(--rim);
      border-radius: calc(var(--radius) * 1.6);
      background: var(--card);

      .text {
        display: grid;
        grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
        gap: 1.2rem;
        align-items: safe center;
      }
    }
  }
</style>
