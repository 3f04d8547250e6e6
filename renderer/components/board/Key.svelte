<!-- The face of a letter key. With several boards it is split, one part for each. -->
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
  <span class="split">
    {#each marks as mark, board (board)}
      <span class={['part', solved[board] ? 'absent' : mark]}></span>
    {/each}
    <span class="plate">{letter}</span>
  </span>
{:else}
  <span class={['part', open.at(0)]}>{letter}</span>
{/if}

<style>
  .part,
  .split {
    display: grid;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  .part {
    place-content: center;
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
    grid-template-columns: 1fr 1fr;
    overflow: hidden;
    background: var(--absent);

    .part {
      border-radius: 0;
    }

    .present {
      border-radius: 0.42em;
    }

    .correct {
      background-size:
        60% 2px,
        auto;
      background-position:
        50% calc(100% - 2px),
        0 0;
    }

    /* In the upper half the bar sits at the top, clear of the letter. */
    .correct:nth-last-child(n + 4) {
      background-position:
        50% 2px,
        0 0;
    }
  }

  .plate {
    position: absolute;
    inset: 22%;
    display: grid;
    place-content: center;
    border-radius: 50%;
    background: var(--card);
    font-size: 0.88em;
  }
</style>
