<!-- One guess: what it left, its scores, and the coach's advice. -->
<script lang="ts">
  import { TOP, type Reason, type Step } from '../../../shared/coach/report';
  import { sentence } from '../../../shared/i18n/format';
  import { isLying } from '../../../shared/rules/spec';
  import type { RoundView } from '../../../shared/view/round-view';
  import { toCapitals } from '../../../shared/words/alphabet';
  import { useApp } from '../../app/context';
  import BoardCounts from './BoardCounts.svelte';
  import Count from './Count.svelte';
  import GuessRow from './GuessRow.svelte';
  import Measures from './Measures.svelte';

  interface Props {
    step: Step;
    round: RoundView;
    isTrap?: boolean;
    /** Opens a board's counts to their words. */
    onopen?: (board: number) => void;
  }

  const { step, round, isTrap = false, onopen }: Props = $props();
  const app = useApp();
  const t = $derived(app.t.review);
  const { verdict, boards } = $derived(step);
  const [{ board, row, before, after, left }] = $derived(boards);
  const hasLies = $derived(isLying(round.spec));

  function inCapitals(reason: Reason): Reason {
    if (reason.code !== 'checks') return reason;
    return { ...reason, letters: reason.letters.map((letter) => toCapitals(round.alphabet, letter)) };
  }
</script>

{#if step.since}<p class="muted">{t.since[step.since]}</p>{/if}
<div class="top">
  <GuessRow {boards} {round} />
  {#if typeof verdict !== 'string'}<Measures scores={verdict} />{/if}
</div>
{#if boards.length > 1}
  <BoardCounts {boards} {round} {onopen} />
{:else}
  <p>
    {#if round.spec.boards > 1}{t.board(board)}:{/if}
    <Count {board} {onopen}>
      <b data-answers>
        {row.solves ? t.solved(before) : t[hasLies ? 'likelyAnswers' : 'answers'](before, after)}
      </b>
    </Count>
    {#if isTrap}<strong data-trap>{t.trapClosed}</strong>{/if}
  </p>
  {#if left.length > 0}
    <p class="muted" data-left>
      {t.left} <span class="word" lang={round.alphabet.locale}>{left.join(', ')}</span>
    </p>
  {/if}
{/if}
{#if boards.some((marked) => marked.after > marked.before)}<p class="muted">{t.murkier}</p>{/if}
{#if step.answerChance !== null}
  <p>{t.lies(row.lies?.filter(Boolean).length ?? 0)} {t.answerChance(step.answerChance)}</p>
{/if}
{#if typeof verdict === 'string'}
  <p class="muted" data-advice>{t.unscored[verdict]}</p>
{:else if verdict}
  <p data-advice>
    {#if verdict.skill === TOP}{t.agreed}{:else if verdict.choice !== step.word}{t.choice}
      <span class="word" lang={round.alphabet.locale}>{verdict.choice}</span>.{/if}
    {sentence(t.reasons, inCapitals(verdict.reason))}
  </p>
  {#if verdict.cost}<p data-cost>{sentence(t.costs, verdict.cost)}</p>{/if}
{/if}
{#if step.isOffList}<p class="muted">{t.offList}</p>{/if}

<style>
  .top {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: space-between;
  }

  .muted .word {
    font-weight: inherit;
  }

  strong {
    margin-left: 0.5em;
    color: var(--danger);
    white-space: nowrap;
  }
</style>
