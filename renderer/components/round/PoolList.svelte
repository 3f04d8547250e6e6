<!-- Lists thousands of words by drawing only the lines in sight. Every line is the same height. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { range } from '../../../shared/basics/collections';
  import type { PoolSection, PoolView } from '../../../shared/view/pool';
  import { toCapitals, type Alphabet } from '../../../shared/words/alphabet';
  import { useApp } from '../../app/context';

  const SPARE_LINES = 3;
  /** The width that a letter needs, in line heights. */
  const LETTER_WIDTH = 0.46;
  /** A word that is counted but not listed is pointed out only in a list so short that it would be missed. */
  const SHORT_LIST = 20;

  interface Props {
    pool: PoolView;
    filter: string;
    alphabet: Alphabet;
    length: number;
    onpick: (key: string) => void;
  }

  const { pool, filter, alphabet, length, onpick }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
  const sections = $derived(pool.sections(filter));
  let element = $state<HTMLElement>();
  let scrollTop = $state(0);
  let width = $state(0);
  let height = $state(0);
  let lineHeight = $state(0);

  const columns = $derived(Math.max(1, Math.floor(width / (lineHeight * LETTER_WIDTH * length || Infinity))));
  /** The line of each section's heading, and last the number of lines. */
  const starts = $derived(
    sections.reduce(
      (lines, { ids }) => [
        ...lines,
        lines[lines.length - 1] + 1 + Math.max(1, Math.ceil(ids.length / columns)),
      ],
      [0],
    ),
  );
  const total = $derived(starts[sections.length]);
  const first = $derived(lineHeight && Math.max(0, Math.floor(scrollTop / lineHeight) - SPARE_LINES));
  const lines = $derived(
    range(lineHeight && Math.ceil(height / lineHeight) + 2 * SPARE_LINES)
      .map((line) => first + line)
      .filter((line) => line < total),
  );

  const listed = $derived(
    sections.reduce((count, { kind, ids }) => count + (kind === 'struck' ? 0 : ids.length), 0),
  );

  function headingOf({ kind, guess, word, ids }: PoolSection): [title: string, count: string] {
    if (kind === 'struck')
      return [t.pool.struckBy(guess, word && toCapitals(alphabet, word)), t.number(ids.length)];
    if (kind === 'rare') return [t.pool.rare, t.number(ids.length)];
    if (filter.trim() !== '') return [t.pool.live, t.pool.matching(listed, pool.count)];
    const note =
      listed < Math.min(pool.count, SHORT_LIST) ? ` (${t.pool.unlisted(pool.count - listed)})` : '';
    return [t.pool.live, t.number(pool.count) + note];
  }

  // New contents start from the top. Asking only when scrolled spares every guess a forced layout.
  $effect(() => {
    if (sections && element && untrack(() => scrollTop) > 0) element.scrollTop = scrollTop = 0;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be reachable by keyboard) -->
<div
  class="list"
  role="group"
  aria-label={t.pool.live}
  tabindex="0"
  data-scrolls
  bind:this={element}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
>
  <div class="line ruler" bind:clientHeight={lineHeight}></div>
  <div
    style:height="{total * lineHeight}px"
    style:padding-top="{first * lineHeight}px"
    style:--columns={columns}
  >
    {#each lines as line (line)}
      {const index = $derived(starts.findLastIndex((start) => start <= line))}
      {const { kind, ids } = $derived(sections[index])}
      {const offset = $derived((line - starts[index] - 1) * columns)}
      {#if offset < 0}
        {const [title, count] = $derived(headingOf(sections[index]))}
        <h2 class="line"><span>{title}</span> <span class="muted">{count}</span></h2>
      {:else if ids.length === 0}
        <p class="line muted">{listed > 0 ? t.pool.onlyRare : t.pool.noMatch}</p>
      {:else}
        <div class="line words" lang={alphabet.locale}>
          {#each ids.slice(offset, offset + columns) as id, column (column)}
            {const { key, spelling } = $derived(pool.word(id))}
            {#if kind === 'struck'}
              <s class="muted">{spelling}</s>
            {:else}
              <button onclick={() => onpick(key)}>{spelling}</button>
            {/if}
          {/each}
        </div>
      {/if}
    {/each}
  </div>
</div>

<style>
  .list {
    position: relative;
    flex: 1;
    overflow: hidden scroll;
    overflow-anchor: none;
    outline-offset: -2px;
    contain: strict;
  }

  .line {
    display: flex;
    align-items: center;
    height: round(1.8rem, 1px);
    font-size: 0.85rem;
    white-space: nowrap;
  }

  /* Two tight lines of text fit in the height of one. */
  h2.line,
  p.line {
    line-height: 1;
    white-space: normal;
  }

  .ruler {
    position: absolute;
  }

  h2 {
    gap: 0.5rem;
    justify-content: space-between;
    padding: 0 0.3rem;
    border-bottom: 1px solid var(--line);
    font-weight: 650;

    .muted {
      flex: none;
      font-weight: 400;
    }
  }

  .words > * {
    display: grid;
    place-content: center;
    width: calc(100% / var(--columns));
    height: 100%;
    border-radius: calc(var(--radius) * 0.6);
    outline-offset: -2px;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }

  button {
    font-weight: 550;
  }

  button:hover {
    background: var(--key);
  }
</style>
