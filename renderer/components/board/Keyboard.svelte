<!-- The on-screen keyboard. It is one tab stop: the arrows move over its keys and Space presses one. -->
<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import Delete from '@lucide/svelte/icons/delete';
  import { keyLabel } from '../../../shared/i18n/phrases';
  import type { RoundView } from '../../../shared/view/round-view';
  import { toCapitals } from '../../../shared/words/alphabet';
  import { useApp } from '../../app/context';
  import Key from './Key.svelte';

  const MOVES: Partial<Record<string, [number, number]>> = {
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
  };

  interface Props {
    round: Pick<RoundView, 'keyboard' | 'alphabet' | 'traits'> & { boards: { state: string }[] };
    /** Takes a letter, `enter` or `backspace`. Without it, keys go to the round in play. */
    onpress?: (key: string) => void;
  }

  const { round, onpress = press }: Props = $props();
  const app = useApp();
  const { keyboard, alphabet, traits } = $derived(round);
  const letters = $derived(keyboard.rows);
  const rows = $derived(
    letters.map((row, index) => (index === letters.length - 1 ? ['enter', ...row, 'backspace'] : [...row])),
  );
  const columns = $derived(Math.max(...rows.map((row) => row.length)));
  /** As text, so that it is the same from one key to the next. */
  const states = $derived(keyboard.boards.map((board) => round.boards[board].state).join());
  const solved = $derived(states.split(',').map((state, _, all) => state === 'solved' && all.length > 1));

  let stop = $state({ row: 0, column: 0 });
  let element: HTMLElement;

  function press(key: string): void {
    if (key === 'enter' || key === 'backspace') app.send({ type: key === 'enter' ? 'submit' : 'erase' });
    else app.send({ type: 'letter', letter: key, onScreen: true });
  }

  function move(event: KeyboardEvent): void {
    const [down, right] = MOVES[event.key] ?? [0, 0];
    if (down === 0 && right === 0) return;
    event.preventDefault();
    const row = (stop.row + down + rows.length) % rows.length;
    const { length } = rows[row];
    const column = (Math.min(stop.column, length - 1) + right + length) % length;
    (element.children[row].children[column] as HTMLElement).focus();
  }
</script>

<div class="keyboard" role="group" aria-label={app.t.keyboard} style:--columns={columns} bind:this={element}>
  {#each rows as keys, row (row)}
    <div>
      {#each keys as key, column (column)}
        {const marks = $derived(keyboard.marks[key] as (typeof keyboard.marks)[string] | undefined)}
        <button
          class={{ wide: !marks }}
          data-key={key}
          data-mark={marks?.length === 1 ? marks[0] : undefined}
          data-letter={marks && toCapitals(alphabet, key)}
          aria-label={marks
            ? keyLabel(key, marks, { alphabet, traits }, app.t)
            : app.t.keys[key === 'enter' ? 'enter' : 'backspace']}
          tabindex={row === stop.row && column === Math.min(stop.column, keys.length - 1) ? 0 : -1}
          onfocus={() => (stop = { row, column })}
          onkeydown={move}
          onclick={() => onpress(key)}
        >
          {#if marks}
            <Key letter={toCapitals(alphabet, key)} {marks} {solved} />
          {:else if key === 'enter'}
            <CornerDownLeft />
          {:else}
            <Delete />
          {/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .keyboard {
    --pitch: min(100cqw / var(--columns), var(--largest-pitch, 3.15rem));
    --gap: calc(var(--pitch) * 0.1);
    display: grid;
    gap: var(--gap);
    width: calc(var(--pitch) * var(--columns) - var(--gap));
    margin: auto;
  }

  .keyboard > div {
    display: flex;
    gap: var(--gap);
    justify-content: center;
  }

  button {
    position: relative;
    flex: none;
    width: calc(var(--pitch) - var(--gap));
    height: calc(var(--pitch) - var(--gap));
    border-radius: calc(var(--pitch) * var(--roundness));
    color: var(--ink);
    font-size: calc(var(--pitch) * 0.42);
    font-weight: 600;
    line-height: 1;
    forced-color-adjust: none;

    @media (forced-colors: active) {
      box-shadow: 0 0 0 1px var(--edge);
    }
  }

  button:active {
    transform: scale(0.92);
  }

  button:focus-visible {
    z-index: 1;
  }

  /* The cover: the key as it was, shown until its tile has flipped. */
  [data-letter]::after {
    content: attr(data-letter);
    position: absolute;
    inset: 0;
    display: var(--cover, none);
    place-content: center;
    border-radius: inherit;
    background: var(--key);
  }

  .wide {
    display: grid;
    flex: 1;
    place-content: center;
    background: var(--key);
  }
</style>
