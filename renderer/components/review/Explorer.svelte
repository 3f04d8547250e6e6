<!-- A closer look at one guess: its words and groups, what another word would have done, and a way back into the round. -->
<script lang="ts">
  import { messageFor } from '../../../shared/i18n/speech';
  import type { FinishedRound } from '../../../shared/round/stored';
  import { replayFrom } from '../../../shared/session/replays';
  import type { RoundView } from '../../../shared/view/round-view';
  import { isWrittenIn, toKey } from '../../../shared/words/alphabet';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import { ask } from '../../coach/client';
  import Groups from './Groups.svelte';
  import StepDetails from './StepDetails.svelte';

  interface Props {
    round: RoundView;
    record: FinishedRound;
    index: number;
    /** The guess that was played, and the board to look at. */
    played: string;
    board: number;
  }

  let { round, record, index, played, board = $bindable() }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { alphabet } = $derived(round);
  let text = $state('');
  let tried = $state('');
  const answer = asked(async () => {
    const [key, at, whole] = [toKey(alphabet, tried || played), index, record];
    const isSupposed = key !== toKey(alphabet, played);
    if (!isWrittenIn(alphabet, key) || key.length > whole.words.length)
      return { isSupposed, found: { code: 'unknown' } as const };
    return {
      isSupposed,
      found: await ask('explore', { round: whole, index: at, key }, app.sourceOf(whole.words)),
    };
  });

  function tryWord(event: SubmitEvent): void {
    event.preventDefault();
    tried = text.trim();
  }
</script>

<div class="stack" data-explorer>
  <form class="row" onsubmit={tryWord}>
    <input
      aria-label={t.explore.whatIf}
      placeholder={t.explore.whatIf}
      maxlength="16"
      autocomplete="off"
      bind:value={text}
    />
    <button class="button">{t.explore.try}</button>
    <button
      class="button"
      type="button"
      title={t.explore.playOnLine}
      onclick={() => app.send({ type: 'visit', round: replayFrom(record, index, app.ports.chance().id) })}
    >
      {t.explore.playOn}
    </button>
  </form>
  <div class="stack" aria-live="polite">
    {#if !answer.value}
      <progress aria-label={t.review.working}></progress>
    {:else if 'code' in answer.value.found}
      <p class="problem">{messageFor({ type: 'refusal', reason: answer.value.found }, round, t)}</p>
    {:else if answer.value.isSupposed}
      <div class="supposed" data-what-if><StepDetails step={answer.value.found.step} {round} /></div>
    {/if}
  </div>
  {#if answer.value && !('code' in answer.value.found)}
    {const { boards, step } = $derived(answer.value.found)}
    {#if boards.length > 1}
      <select aria-label={t.boards.all} bind:value={board}>
        {#each boards as one (one.board)}<option value={one.board}>{t.review.board(one.board)}</option>{/each}
      </select>
    {/if}
    {#key step}
      <Groups
        board={boards.find((one) => one.board === board) ?? boards[0]}
        word={step.word}
        {round}
        isSupposed={answer.value.isSupposed}
      />
    {/key}
  {/if}
</div>

<style>
  .stack {
    gap: 0.35rem;
  }

  [data-explorer] {
    margin-top: 0.3rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    font-size: 0.88rem;
  }

  form {
    gap: 0.3rem;
  }

  input {
    flex: 1 1 9rem;
  }

  input:not(:placeholder-shown) {
    text-transform: uppercase;
  }

  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .supposed {
    display: grid;
    gap: 0.2rem;
    padding: 0.5rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }

  .problem {
    color: var(--danger);
  }
</style>
