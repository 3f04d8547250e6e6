<!-- The round's answers. Each opens its dictionary page, and the one last pointed at is defined. -->
<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import type { Language } from '../../../shared/ids';
  import type { ResultView } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import { definitionOf } from '../../app/definitions';

  const { language, answers }: { language: Language; answers: ResultView['answers'] } = $props();
  const app = useApp();
  let pointed = $state<string>();
  const key = $derived(pointed ?? (answers.find(({ found }) => !found) ?? answers[0]).key);
  const definition = $derived(definitionOf(language, key));
</script>

<div class={['row', { several: answers.length > 1 }]}>
  {#each answers as answer (answer.key)}
    <button
      class="word"
      data-answer
      title={app.t.result.lookUp(answer.word)}
      onpointerenter={() => (pointed = answer.key)}
      onfocus={() => (pointed = answer.key)}
      onclick={() => window.letrap.request('lookUp', { language, word: answer.word })}
    >
      {answer.word}<ExternalLink />
    </button>
  {/each}
</div>
{#await definition then found}
  {#if found}
    <p data-definition>
      {#if found.base || answers.length > 1}<b>{found.base || key}:</b>{/if}
      {found.gloss}
      {#if found.source}<small class="muted">{found.source}</small>{/if}
    </p>
  {/if}
{/await}

<style>
  .row {
    gap: 0 0.9rem;
    justify-content: center;
    font-size: 1.45rem;
  }

  .several {
    font-size: 1.1rem;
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

  button:hover {
    color: var(--accent);
  }

  p {
    max-width: 44rem;
    font-size: 0.86rem;
    line-height: 1.2;
    user-select: text;
  }
</style>
