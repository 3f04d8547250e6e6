<!-- The face of a letter key. With several boards, a strip under the letter has a mark for each, in their order. -->
<script lang="ts">
  import type { Mark } from '../../../shared/words/marking';

  interface Props {
    /** As a capital. */
    letter: string;
    marks: readonly (Mark | null)[];
    /** For each board, whether it is solved. */
    solved: readonly boolean[];
  }

  const { letter, marks, solved }: Props = $props();
  const open = $derived(marks.filter((_, board) => !solved[board]));
  /** Where no open board has found the letter there is nothing to tell apart, so the key stays whole. */
  const isSplit = $derived(marks.length > 1 && open.some((mark) => mark === 'correct' || mark === 'present'));
</script>

{#if isSplit}
  <span class="face split">
    {letter}
    <span class="strip">
      {#each marks as mark, board (board)}<i class={solved[board] ? 'absent' : mark}></i>{/each}
    </span>
  </span>
{:else}
  <span class={['face', open.at(0)]}>{letter}</span>
{/if}

<style>
  .face {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--key);
  }

  .correct {
    background:
      linear-gradient(var(--on-correct) 0 0) 50% 89% / 44% 2px no-repeat,
      var(--correct);
    color: var(--on-correct);
  }

  .present {
    border-radius: 50%;
    background: var(--present);
    color: var(--on-present);
  }

  .absent,
  .spent {
    background: var(--absent);
    color: var(--on-absent);
    font-size: 0.8em;
    font-weight: 400;
  }

  .vowel {
    border-radius: 48% 0;
    background: var(--vowel);
    color: var(--on-vowel);
  }

  .split {
    grid-template: 1fr 40% / 100%;
    place-items: center;
    padding: 5%;
    background: light-dark(var(--card), var(--key));
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  .strip {
    display: flex;
    gap: 1px;
    align-items: center;
    width: 100%;
    height: 100%;
  }

  /* A tall bar, a dot and a dash: each can be told by its height alone. */
  i {
    flex: 1;
  }

  i.correct {
    height: 100%;
    border-radius: 0.12em;
    background: var(--pip);
  }

  i.present {
    height: 58%;
    border-radius: 1em;
    box-shadow: 0 0 0 0.5px color-mix(in srgb, var(--on-present) 45%, transparent);
  }

  i:not(.correct, .present) {
    height: 1.5px;
    background: var(--edge);
    transform: scaleX(0.55);
  }
</style>
