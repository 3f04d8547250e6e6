<script lang="ts">
  import type { Step } from '../../../shared/coach/report';
  import { sentence } from '../../../shared/view/phrases';
  import type { GameFacts } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import TileRow from '../board/TileRow.svelte';

  const { step, facts, isTrap }: { step: Step; facts: GameFacts; isTrap: boolean } = $props();
  const app = useApp();
  const t = $derived(app.t.review);
  const { verdict, rows } = $derived(step);
</script>

<li class={{ trap: isTrap }} data-step>
  <div class="top">
    <div class={['row', { several: facts.boards > 1 }]}>
      {#each rows as tiles, board (board)}<TileRow {tiles} {facts} />{/each}
    </div>
    <dl>
      {#each ['skill', 'luck'] as const as measure (measure)}
        <div>
          <dt class="muted">{t[measure]}</dt>
          <dd data-measure={measure}>{verdict?.[measure] ?? '…'}</dd>
        </div>
      {/each}
    </dl>
  </div>
  <p>
    <b data-answers>{step.after === 0 ? t.solved(step.before) : t.answers(step.before, step.after)}</b>
    {#if isTrap}<strong data-trap>{t.trapClosed}</strong>{/if}
  </p>
  {#if step.answerChance !== null}
    <p>{t.lies(step.rows[0].filter((tile) => tile.lie).length)} {t.answerChance(step.answerChance)}</p>
  {/if}
  {#if verdict}
    <p data-advice>
      {#if verdict.choice === step.word}{t.agreed}{:else}{t.choice}
        <span class="word">{verdict.choice}</span>.{/if}
      {sentence(t.reasons, verdict.reason)}
    </p>
    {#if verdict.outlook}<p class="muted">
        {t.outlook[verdict.outlook.unit](verdict.outlook.played, verdict.outlook.best)}
      </p>{/if}
  {/if}
  {#if step.left.length > 0}
    <p class="muted" data-left>
      {t.left}
      {step.left.map((words) => words.join(', ').toUpperCase()).join(' · ')}
    </p>
  {/if}
</li>

<style>
  li {
    --tile: 1.9rem;
    display: grid;
    gap: 0.2rem;
    padding: 0.7rem 0.8rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--paper);
    font-size: 0.92rem;
    user-select: text;
    contain-intrinsic-height: auto 9rem;
    content-visibility: auto;
  }

  .trap {
    border-color: var(--danger);
  }

  .several {
    --tile: 1.25rem;
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.25rem 0.7rem;
  }

  .top,
  dl {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: space-between;
  }

  dl {
    line-height: 1.1;
    text-align: center;
  }

  dt {
    font-size: 0.75rem;
  }

  dd {
    font-size: 1.3rem;
    font-weight: 700;
  }

  strong {
    margin-left: 0.5em;
    color: var(--danger);
    white-space: nowrap;
  }
</style>
