<!-- One of many boards in a single row: the letters placed, and in each other slot the found letters that could go there. -->
<script lang="ts">
  import type { BoardView } from '../../../shared/view/board';
  import type { CountView } from '../../../shared/view/pool';
  import { useApp } from '../../app/context';

  interface Props {
    index: number;
    board: Pick<BoardView, 'state' | 'solution' | 'digest' | 'fits' | 'isHidden'>;
    length: number;
    label: string;
    /** Its word, once the round is over. */
    answer?: string;
    count?: CountView | null;
    isPicked: boolean;
  }

  const { index, board, length, label, answer, count, isPicked }: Props = $props();
  const app = useApp();
  const { state, solution, digest } = $derived(board);
  const word = $derived(solution?.spelling ?? answer);
  const loose = $derived([...new Set(digest.flatMap(({ open }) => [...open]))].sort().join(''));
  const perLine = $derived(loose.length <= 2 ? 1 : loose.length <= 6 ? 2 : 3);

  /** Like pencil marks, each letter has the same place in every slot, so that the eye can follow it along the row. */
  function pencilled(open: string): string {
    const marks = [...loose].map((letter) => (open.includes(letter) ? letter : ' '));
    return marks.map((mark, at) => (at > 0 && at % perLine === 0 ? `\n${mark}` : mark)).join('');
  }
</script>

<!-- The picked board is drawn in full beside the digests, and goes by its handle there. -->
<button
  class={[state, { fits: board.fits, missed: answer && !solution }]}
  hidden={board.isHidden}
  aria-pressed={isPicked}
  tabindex={isPicked ? 0 : -1}
  data-digest={index}
  data-board={isPicked ? undefined : index}
  data-solved={(state === 'solved' && !isPicked) || undefined}
  onclick={() => app.send({ type: 'pick', board: index })}
>
  <span class="unseen">{label}</span>
  <small aria-hidden="true">
    <span>{index + 1}</span>
    {#if solution}
      <span>✓ {solution.guess}</span>
    {:else if count && !answer}
      <span style:color="var(--band-{count.band})" data-pool-count={count.count}>
        {app.t.number(count.count)}
      </span>
    {/if}
  </small>
  {#each { length }, slot (slot)}
    {const placed = $derived(word?.[slot] ?? digest.at(slot)?.placed)}
    {const open = $derived(digest.at(slot)?.open ?? '')}
    <b aria-hidden="true" class={{ placed, loose: !placed && open, crowded: loose.length > 4 }}>
      {placed || (open && pencilled(open))}
    </b>
  {/each}
</button>

<style>
  button:not([hidden]) {
    position: relative;
    display: grid;
    grid-template: calc(var(--tile) * 0.62) var(--row) / repeat(var(--length), 1fr);
    gap: 0 calc(var(--tile) * 0.08);
    align-items: stretch;
    width: calc(var(--tile) * (var(--length) + 0.5));
    padding: 0 calc(var(--tile) * 0.16) calc(var(--tile) * 0.14);
    border-radius: calc(var(--tile) * 0.26);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
    outline-offset: -1px;
    contain: layout style;
    forced-color-adjust: none;
  }

  small {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    color: var(--muted);
    font-size: max(10px, var(--tile) * 0.36);
    font-weight: 600;
    line-height: 1;
  }

  b {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    border-radius: calc(var(--tile) * var(--roundness));
    background: var(--paper);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: calc(var(--tile) * 0.7);
    line-height: 0.95;
    text-transform: uppercase;
    white-space: pre;
  }

  .placed {
    background:
      linear-gradient(var(--on-correct) 0 0) 50% 88% / 50% 2px no-repeat,
      var(--correct);
    box-shadow: none;
    color: var(--on-correct);
  }

  .loose {
    border-radius: calc(var(--tile) * 0.36);
    background: color-mix(in srgb, var(--present) 24%, var(--card));
    box-shadow: inset 0 0 0 1.5px var(--present);
    color: var(--ink);
    font-family: 'JetBrains Mono', monospace;
    font-size: calc(var(--tile) * 0.52);
    line-height: 1;

    &.crowded {
      font-size: calc(var(--tile) * 0.39);
    }
  }

  button.solved {
    background: none;
    box-shadow: none;

    b {
      background: none;
      box-shadow: none;
      color: var(--muted);
      font-weight: 500;
    }
  }

  .waiting b {
    background: repeating-linear-gradient(0deg, var(--line) 0 2px, transparent 2px 5px);
  }

  .missed b {
    background: var(--paper);
    color: var(--danger);
  }

  button.fits {
    box-shadow: inset 0 0 0 2px var(--accent);

    small span:first-child::after {
      content: ' ●';
      color: var(--accent);
    }
  }

  button[aria-pressed='true']:not([hidden]) {
    box-shadow: inset 0 0 0 2.5px var(--ink);
  }
</style>
