<!-- Lists thousands of words by drawing only the lines in sight. Every line is the same height. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { range } from '../../../shared/lists';
  import type { PoolSection } from '../../../shared/view/pool';
  import { useApp } from '../../app/context';

  const SPARE_LINES = 3;
  /** The width that a word needs, in line heights. */
  const WORD_WIDTH = 2.3;

  interface Props {
    sections: PoolSection[];
    spellings: readonly string[];
    onpick: (id: number) => void;
  }

  const { sections, spellings, onpick }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
  let element: HTMLElement;
  let scrollTop = $state(0);
  let width = $state(0);
  let height = $state(0);
  let lineHeight = $state(0);

  const columns = $derived(Math.max(1, Math.floor(width / (lineHeight * WORD_WIDTH || Infinity))));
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

  /** A word that is counted but not listed is pointed out only where it would be missed. */
  const isShortOf = (listed: number, unlisted: number): boolean => unlisted > 0 && listed < 20;

  // New contents start from the top. Asking only when scrolled spares every guess a forced layout.
  $effect(() => {
    if (sections && untrack(() => scrollTop) > 0) element.scrollTop = scrollTop = 0;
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
  onscroll={() => (scrollTop = element.scrollTop)}
>
  <div class="line ruler" bind:clientHeight={lineHeight}></div>
  <div
    style:height="{total * lineHeight}px"
    style:padding-top="{first * lineHeight}px"
    style:--columns={columns}
  >
    {#each lines as line (line)}
      {const index = $derived(starts.findLastIndex((start) => start <= line))}
      {const { guess, word, ids, unlisted } = $derived(sections[index])}
      {const offset = $derived((line - starts[index] - 1) * columns)}
      {#if offset < 0}
        <h2 class="line">
          <span>{guess === null ? t.pool.live : t.pool.struckBy(guess, word)}</span>
          <span class="muted">
            {t.number(ids.length + unlisted)}{isShortOf(ids.length, unlisted)
              ? ` (${t.pool.unlisted(unlisted)})`
              : ''}
          </span>
        </h2>
      {:else if ids.length === 0}
        <p class="line muted">{t.pool.noMatch}</p>
      {:else}
        <div class="line words">
          {#each ids.slice(offset, offset + columns) as id, column (column)}
            {#if guess === null}
              <button onclick={() => onpick(id)}>{spellings[id]}</button>
            {:else}
              <s class="muted">{spellings[id]}</s>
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

  .ruler {
    position: absolute;
  }

  h2 {
    gap: 0.5rem;
    justify-content: space-between;
    padding: 0 0.3rem;
    border-bottom: 1px solid var(--line);
    font-weight: 650;

    span:first-child {
      overflow: hidden;
      text-overflow: ellipsis;
    }

    .muted {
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
