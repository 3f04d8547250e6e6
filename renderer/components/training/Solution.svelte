<!-- What the coach says of a try, its own move, and the lesson in the move that tempts. -->
<script lang="ts">
  import type { Judgement, Posed } from '../../../shared/coach/training/puzzle';
  import type { Reason } from '../../../shared/coach/report';
  import { sentence } from '../../../shared/i18n/format';
  import { inCapitals } from '../../../shared/i18n/phrases';
  import type { Puzzle } from '../../../shared/records/training';
  import { toCapitals, toKey, type Alphabet } from '../../../shared/words/alphabet';
  import { useApp } from '../../app/context';

  interface Props {
    puzzle: Puzzle;
    posed: Posed;
    /** Null where the player asked to be shown, or has come back to the puzzle. */
    judgement: Judgement | null;
    alphabet: Alphabet;
  }

  const { puzzle, posed, judgement, alphabet }: Props = $props();
  const app = useApp();
  const { training, review } = $derived(app.t);
  const capitals = (word: string): string => toCapitals(alphabet, word);
  const why = (reason: Reason): string => sentence(review.reasons, inCapitals(reason, alphabet));
  const tempting = $derived(capitals(puzzle.tempting));
  /** A lone answer that is the coach's word has been named already. */
  const named = $derived(posed.left.filter(({ words }) => words.some((word) => word !== posed.choice)));

  function answersOn({ board, words }: Posed['left'][number]): string {
    const list = words.map(capitals);
    if (posed.boards.length > 1) return training.onBoard(board, list);
    return posed.boards[board].rows.some((row) => row.doubtful)
      ? training.likely(list)
      : training.possible(list);
  }
</script>

<div class="stack">
  {#if judgement}
    {const { word, passes, skill, cost, reason } = $derived(judgement)}
    <div class={['verdict', { passes }]} data-verdict={passes ? 'passed' : 'missed'}>
      <p>
        <strong>{training[passes ? 'good' : 'poor'](capitals(word))}</strong>
        <small class="muted">{training.skill(skill)}</small>
      </p>
      {passes || !cost ? why(reason) : sentence(review.costs, cost)}
      {#if word === posed.choice}{training.agreed}{/if}
    </div>
  {/if}
  {#if judgement?.word !== posed.choice}
    <div data-choice={toKey(alphabet, posed.choice)}>
      <p><strong>{training.choice(capitals(posed.choice))}</strong></p>
      {why(posed.reason)}
    </div>
  {/if}
  <div>
    <p><strong>{training[puzzle.finished === null ? 'tempting' : 'played'](tempting)}</strong></p>
    {sentence(training.slips, { ...inCapitals(posed.lesson, alphabet), word: tempting })}
    {training.lessons[posed.lesson.code].advice}
  </div>
  {#if named.length > 0}<small class="muted">{named.map(answersOn).join(' ')}</small>{/if}
</div>

<style>
  p {
    display: flex;
    gap: 0.8rem;
    align-items: baseline;
    justify-content: space-between;

    small {
      flex: none;
    }
  }

  .verdict {
    --tone: var(--warning);
    padding-left: 0.7rem;
    border-left: 0.25rem solid var(--tone);

    strong {
      color: var(--tone);
      font-size: 1.1rem;
    }
  }

  .passes {
    --tone: var(--band-1);
  }
</style>
