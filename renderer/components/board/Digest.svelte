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
</script>

<!-- The picked board is drawn in full beside the digests, and goes by its handle there. -->
<button
  class={[state, { fits: board.fits, missed: answer && !solution }]}
  hidden={board.isHidden}
  aria-label={label}
  aria-pressed={isPicked}
  tabindex={isPicked ? 0 : -1}
  data-digest={index}
  data-board={isPicked ? undefined : index}
  data-solved={(state === 'solved' && !isPicked) || undefined}
  onclick={() => app.send({ type: 'pick', board: index })}
>
  <small>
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
    <b class={{ placed, loose: !placed && open, crowded: open.length > 4 }}>{placed || open}</b>
  {/each}
</button>

<style>
  button:not([hidden]) {
    display: grid;
    grid-template: calc(var(--tile) * 0.62) var(--row) / repeat(var(--length), 1fr);
    gap: 0 calc(var(--tile) * 0.08);
    width: calc(var(--tile) * (var(--length) + 0.5));
    padding: 0 calc(var(--tile) * 0.16) calc(var(--tile) * 0.14);
    border-radius: calc(var(--tile) * 0.26);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
    outline-offset: -1px;
    text-transform: uppercase;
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
    display: grid;
    place-content: center;
    min-width: 0;
    overflow: hidden;
    border-radius: calc(var(--tile) * var(--roundness));
    background: var(--paper);
    font-size: calc(var(--tile) * 0.7);
    line-height: 0.95;
    word-break: break-all;
  }

  .placed {
    background:
      linear-gradient(var(--on-correct) 0 0) 50% 88% / 50% 2px no-repeat,
      var(--correct);
    color: var(--on-correct);
  }

  .loose {
    border-radius: calc(var(--tile) * 0.42);
    background: var(--present);
    color: var(--on-present);
    font-size: calc(var(--tile) * 0.5);
  }

  .crowded {
    font-size: calc(var(--tile) * 0.38);
  }

  button.solved {
    background: none;
    box-shadow: none;

    b {
      background: none;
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
