<!-- Picks a language and a length, or one of the player's own lists. -->
<script lang="ts">
  import type { WordsChoice } from '../../../shared/records/saved';
  import { LANGUAGE_IDS, LANGUAGES, LENGTHS } from '../../../shared/words/languages';
  import { useApp } from '../../app/context';

  interface Props {
    words: WordsChoice;
    hasLists?: boolean;
    onpick: (words: WordsChoice) => void;
  }

  const { words, hasLists = true, onpick }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
  const length = $derived('length' in words ? words.length : app.view.settings.length);

  function pickSource(id: string): void {
    const language = LANGUAGE_IDS.find((known) => known === id);
    onpick(language ? { language, length } : { list: id });
  }
</script>

<select
  aria-label={t.home.words}
  bind:value={() => ('list' in words ? words.list : words.language), pickSource}
>
  {#each LANGUAGE_IDS as id (id)}<option value={id} lang={id}>{LANGUAGES[id].name}</option>{/each}
  {#each hasLists ? app.view.lists : [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
</select>
{#if 'language' in words}
  {const language = $derived(words.language)}
  <select
    aria-label={t.menus.length}
    bind:value={() => length, (chosen) => onpick({ language, length: chosen })}
  >
    {#each LENGTHS as option (option)}<option value={option}>{t.letters(option)}</option>{/each}
  </select>
{/if}

<style>
  select {
    max-width: 14rem;
  }
</style>
