<!-- One puzzle: the position, a word to type, and then what the coach makes of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Judgement, Posed } from '../../../shared/coach/training/puzzle';
  import { daysUntilBack } from '../../../shared/coach/training/schedule';
  import { sentence } from '../../../shared/i18n/format';
  import { inCapitals } from '../../../shared/i18n/phrases';
  import type { Puzzle } from '../../../shared/records/training';
  import { BLANK, draftOf, erase, filledIn, slotFor, write, writeOver } from '../../../shared/round/draft';
  import type { Refusal } from '../../../shared/rules/scene';
  import { traitsOf } from '../../../shared/rules/traits';
  import { keyboardOf } from '../../../shared/view/keys';
  import { isWrittenIn, toKey } from '../../../shared/words/alphabet';
  import { alphabetOf } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import { belongsToControl, isShortcut, letterOf } from '../../app/input';
  import { trainingWords } from '../../training/words';
  import { trainer } from '../../training/trainer.svelte';
  import Keyboard from '../board/Keyboard.svelte';
  import Position from './Position.svelte';
  import Solution from './Solution.svelte';

  interface Props {
    puzzle: Puzzle;
    posed: Posed;
    /** Null once every puzzle of the day has been tried. */
    onnext: (() => void) | null;
    /** Shown beside the lesson's name. */
    children: Snippet;
  }

  const { puzzle, posed, onnext, children }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
  const words = trainingWords(app);
  const alphabet = alphabetOf(words);
  const EMPTY = draftOf('', words.length);
  const { spec, deal } = $derived(puzzle);
  const traits = $derived(traitsOf(spec));
  const given = $derived(posed.boards.length === 1 ? posed.boards[0].given : []);
  const keyboard = $derived(
    keyboardOf({ spec, deal, lexicon: { alphabet } }, posed, {
      layout: app.view.settings.layout,
      focus: posed.left[0].board,
      guesses: 0,
      isCovered: false,
    }),
  );
  const task = $derived(
    posed.boards.some(({ rows }) => rows.some((row) => row.doubtful)) ? 'lies' : spec.goal,
  );
  const origin = $derived.by(() => {
    if (puzzle.misses > Number(puzzle.outcome === 'missed')) return t.training.back;
    if (puzzle.finished === null) return t.training.stock;
    return t.training.own(
      new Date(puzzle.finished).toLocaleDateString(t.locale, { month: 'long', day: 'numeric' }),
    );
  });

  let draft = $state.raw(EMPTY);
  let judgement = $state.raw<Judgement | null>(null);
  let note = $state('');
  let isRetrying = $state(false);
  let isJudging = $state(false);
  /** Null once the puzzle has been left, which a verdict can come after. */
  let element: HTMLElement | null;
  const isTyping = $derived(!puzzle.outcome || isRetrying);

  function restart(): void {
    [draft, judgement, note, isRetrying] = [EMPTY, null, '', true];
    element?.focus();
  }

  function reveal(): void {
    trainer.record(app, puzzle, false);
    [draft, note, isRetrying] = [EMPTY, '', false];
    element?.focus();
  }

  async function submit(): Promise<void> {
    isJudging = true;
    const key = filledIn(draft, given).replaceAll(BLANK, '');
    const answer = await trainer.tryWord(app, words, puzzle, key).catch(() => null);
    isJudging = false;
    if (answer && 'passes' in answer) {
      [draft, judgement, isRetrying] = [draftOf(answer.word, words.length), answer, false];
      return element?.focus();
    }
    note = answer ? sentence<Refusal>(t.refusals, inCapitals(answer, alphabet)) : t.training.notJudged;
    if (answer?.code === 'unknown') draft = EMPTY;
  }

  function press(key: string): void {
    if (isJudging) return;
    if (!isTyping) return key === 'enter' ? onnext?.() : undefined;
    note = '';
    if (key === 'enter') return void submit();
    const slot = slotFor(draft, given, key);
    if (key === 'backspace') draft = erase(draft, given);
    else draft = slot === null ? (writeOver(draft, key) ?? draft) : write(draft, slot, key);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || isShortcut(event)) return;
    const letters = toKey(alphabet, letterOf(event) ?? '');
    if (letters && isWrittenIn(alphabet, letters)) {
      [...letters].forEach(press);
      element?.focus({ preventScroll: true });
    } else if ((event.key === 'Enter' || event.key === 'Backspace') && !belongsToControl(event)) {
      event.preventDefault();
      press(event.key.toLowerCase());
    }
  }
</script>

<svelte:window {onkeydown} />

<div
  class="stack"
  tabindex="-1"
  data-lesson={posed.lesson.code}
  bind:this={element}
  {@attach (node) => node.focus({ preventScroll: true })}
>
  <div class="heading">
    <div>
      <h3>{t.training.lessons[posed.lesson.code].name}</h3>
      <small class="muted" data-origin>{origin}</small>
    </div>
    {@render children()}
  </div>
  <div class="stack table" data-mood={traits.mood}>
    <p class="task">
      <span>{t.training.tasks[task]}</span>
      {#if posed.rowsLeft < Infinity}<strong>{t.training.rowsLeft(posed.rowsLeft)}</strong>{/if}
    </p>
    <Position {posed} {draft} {given} {isTyping} lettering={{ alphabet, traits }} />
    {#if isTyping}
      <p class="note" role="status">{note}</p>
      <Keyboard round={{ keyboard, alphabet, traits, boards: posed.boards }} onpress={press} />
    {/if}
  </div>
  <div aria-live="polite">
    {#if !isTyping}<Solution {puzzle} {posed} {judgement} {alphabet} />
      {#if puzzle.outcome === 'missed' || !onnext}<p class="later muted">
          {#if puzzle.outcome === 'missed'}{t.training.returns(daysUntilBack(puzzle))}{/if}
          {#if !onnext}{t.training.done}{/if}
        </p>{/if}{/if}
  </div>
  <div class="row actions">
    {#if isTyping}
      <button
        class="button"
        onclick={() => (note = sentence(t.training.hints, inCapitals(posed.lesson, alphabet)))}
      >
        {t.training.hint}
      </button>
      <button class="button" disabled={isJudging} data-reveal onclick={reveal}>{t.training.reveal}</button>
    {:else}
      <button class="button" data-again onclick={restart}>{t.training.again}</button>
      {#if onnext}<button class="button primary" onclick={onnext}>{t.training.next}</button>{/if}
    {/if}
  </div>
</div>

<style>
  .heading,
  .task {
    display: flex;
    gap: 0.2rem 0.8rem;
    align-items: center;
    justify-content: space-between;
  }

  h3 {
    color: var(--ink);
    font-size: 1.15rem;
    font-weight: 700;
    letter-spacing: 0;
    line-height: 1.15;
    text-transform: none;
  }

  .table {
    gap: 0.4rem;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    container-type: inline-size;
  }

  .task {
    align-items: baseline;
    font-size: 0.95rem;

    strong {
      flex: none;
    }
  }

  .note {
    min-height: 1.3em;
    font-size: 0.95rem;
    font-weight: 600;
    text-align: center;
  }

  .later {
    margin-top: 0.6rem;
    font-size: 0.9rem;
  }

  .actions {
    position: sticky;
    bottom: -1.2rem;
    justify-content: end;
    margin-top: -0.6rem;
    padding: 0.5rem 0;
    background: var(--card);
  }
</style>
