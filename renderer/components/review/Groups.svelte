<!-- The possible answers on one board, and the groups that a word sorts them into. Each count opens to its words. -->
<script lang="ts">
  import type { Exploration } from '../../../shared/coach/explore';
  import type { RoundView } from '../../../shared/view/round-view';
  import { toCapitals } from '../../../shared/words/alphabet';
  import { useApp } from '../../app/context';
  import TileRow from '../board/TileRow.svelte';

  const FIRST_GROUPS = 6;
  /** A group of up to this many words names them without being opened. */
  const FEW = 3;

  interface Props {
    board: Exploration['boards'][number];
    word: string;
    round: RoundView;
    /** The word was not the one played. */
    isSupposed: boolean;
  }

  const { board, word, round, isSupposed }: Props = $props();
  const app = useApp();
  const t = $derived(app.t.explore);
  const locale = $derived(round.alphabet.locale);
  let isWhole = $state(false);
  const groups = $derived(
    board.groups.filter(({ isActual }, rank) => isWhole || isActual || rank < FIRST_GROUPS),
  );
  let isListed = $state(false);
</script>

<details bind:open={isListed} data-words>
  <summary><b>{t.before(board.size)}</b></summary>
  {#if isListed}<p class="word" lang={locale}>{board.words.join(' ')}</p>{/if}
</details>
<b>{t.groups(toCapitals(round.alphabet, word), board.groups.length)}</b>
<ul data-groups>
  {#each groups as group (group)}
    {const { marks, words, size, isActual } = $derived(group)}
    <li class={{ actual: isActual }}>
      <TileRow tiles={marks.map((mark, slot) => ({ letter: word[slot], mark }))} {round} />
      {#if size <= FEW && words.length === size}
        <span>
          <span class="word" lang={locale}>{words.join(' ')}</span>
          {#if isActual}<i>← {isSupposed ? t.wouldBe : t.actual}</i>{/if}
        </span>
      {:else}
        <details open={isActual}>
          <summary>
            {t.groupSize(size)}
            {#if isActual}<i>← {isSupposed ? t.wouldBe : t.actual}</i>{/if}
          </summary>
          <p class="word" lang={locale}>{words.join(' ')}</p>
        </details>
      {/if}
    </li>
  {/each}
</ul>
{#if groups.length < board.groups.length}
  <button class="button quiet" onclick={() => (isWhole = true)}>
    {t.moreGroups(board.groups.length - groups.length)}
  </button>
{/if}

<style>
  ul {
    --tile: min(1.3rem, 7.5rem / var(--letters));
    display: grid;
    gap: 0.1rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
    align-items: start;
    padding: 0.15rem 0.25rem;
    border-radius: 0.35rem;
  }

  .actual {
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  summary {
    min-height: 24px;
    cursor: pointer;
  }

  i {
    color: var(--accent);
    font-style: normal;
  }

  .word {
    font-size: 0.8rem;
    font-weight: 500;
    word-spacing: 0.4em;
  }

  .button {
    justify-self: start;
    min-height: 1.8rem;
    text-decoration: underline;
  }
</style>
