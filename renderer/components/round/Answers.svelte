<!-- The round's answers. Each opens its dictionary page, and the one last pointed at is defined. -->
<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import type { ResultView, RoundView } from '../../../shared/view/round-view';
  import { toCapitals } from '../../../shared/words/alphabet';
  import { languageOf } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import { definitionOf } from '../../app/definitions';

  /** Of more answers than this, only the picked board's is shown here. */
  const MOST_SHOWN = 4;

  const { round, result }: { round: RoundView; result: ResultView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const language = $derived(languageOf(round.words));
  const isPart = $derived(result.answers.length > MOST_SHOWN);
  const answers = $derived(isPart ? [result.answers[round.focus]] : result.answers);
  let pointed = $state<string>();
  const defined = $derived(
    (
      answers.find(({ headword }) => headword === pointed) ??
      answers.find(({ found }) => !found) ??
      answers[0]
    ).headword,
  );
  const definition = $derived(definitionOf(round.words, defined));
</script>

<div class={['row', { several: answers.length > 1 }]} style:--letters={round.words.length}>
  {#if !isPart && answers.some(({ found }) => !found)}<span class="muted lead">
      {t.result.wordWas(answers.length)}
    </span>{/if}
  {#each answers as { headword: word, found }, board (board)}
    <button
      class={['word', { missed: !found && answers.length > 1 }]}
      lang={round.alphabet.locale}
      data-answer
      disabled={!language}
      title={language && t.result.lookUp(toCapitals(round.alphabet, word))}
      onpointerenter={() => (pointed = word)}
      onfocus={() => (pointed = word)}
      onclick={() => language && app.request('lookUp', { language, word })}
    >
      {word}{#if language}<ExternalLink />{/if}
    </button>
  {/each}
</div>
{#await definition then line}
  {#if line}
    <p data-definition>
      <span lang={language}>
        {#if answers.length > 1}<b>{defined}:</b>{/if}
        {line}
      </span>
      <small class="muted">({t.result.modelWritten})</small>
    </p>
  {/if}
{/await}

<style>
  .row {
    gap: 0 0.9rem;
    justify-content: center;
    font-size: 1.25rem;
  }

  .several {
    font-size: 1rem;
  }

  button {
    display: flex;
    gap: 0.25em;
    align-items: center;
    min-height: 24px;

    :global(svg) {
      color: var(--muted);
      font-size: 0.5em;
    }
  }

  .lead {
    margin-right: -0.4rem;
    font-size: 0.9rem;
  }

  .missed {
    color: var(--danger);
    text-decoration: underline dotted;
  }

  button:hover:enabled {
    color: var(--accent);
  }

  p {
    width: 100%;
    font-size: 0.86rem;
    line-height: 1.2;
    user-select: text;
  }

  small {
    white-space: nowrap;
  }

  @container style(--roomy: true) {
    .row {
      font-size: min(1.7rem, 11rem / var(--letters));
    }

    .several {
      font-size: 1.15rem;
    }

    p {
      font-size: 0.95rem;
    }
  }
</style>
