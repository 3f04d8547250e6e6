<!-- Skill and luck over time, and the commonest mistake, in the player's language and length. -->
<script lang="ts">
  import { progressOf } from '../../../shared/coach/training/progress';
  import { wordsId } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import { trainingWords } from '../../training/words';
  import { trainer } from '../../training/trainer.svelte';
  import Trend from './Trend.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const text = $derived(t.training.progress);
  const progress = $derived(trainer.kept && progressOf(trainer.kept.scores, wordsId(trainingWords(app))));

  void trainer.read(app);
</script>

<div class="stack" data-progress>
  <h3>{text.title}</h3>
  {#if progress}
    {const { recent, stretches, commonest } = $derived(progress)}
    <dl>
      {#each ['skill', 'luck'] as const as measure (measure)}
        <div class={measure}>
          <dt>{t.review[measure]}</dt>
          <dd>{recent[measure]}</dd>
        </div>
      {/each}
    </dl>
    <small class="muted">{text.basis(recent.rounds)}</small>
    {#if stretches.length > 1}<Trend {stretches} />{/if}
    <h3 class="later">{text.commonest}</h3>
    {#if commonest}
      {const { mistake, advice } = $derived(t.training.lessons[commonest.lesson])}
      <p data-mistake={commonest.lesson}>
        <strong>{mistake}</strong><br />
        <small class="muted">{text.times(commonest.times, recent.rounds)}</small>
      </p>
      <p>{advice}</p>
    {:else}
      <p>{text.flawless}</p>
    {/if}
  {:else if progress === null}
    <p class="muted">{text.empty}</p>
  {/if}
</div>

<style>
  dl {
    display: flex;
    gap: 1.8rem;
  }

  /* Each name has a sample of its line in the chart. */
  dt::before {
    content: '';
    display: inline-block;
    width: 1.1em;
    margin-right: 0.4em;
    border-top: 3px solid var(--accent);
    vertical-align: middle;
  }

  .luck dt::before {
    border-top: 2px dashed var(--edge);
  }

  dd {
    font-size: 2rem;
    font-weight: 700;
    line-height: 1.1;
  }

  .later {
    margin-top: 0.8rem;
  }
</style>
