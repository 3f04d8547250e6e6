<script lang="ts">
  import { isOneOf } from '../../../shared/basics/collections';
  import { STRINGS } from '../../../shared/i18n';
  import { LOCALES } from '../../../shared/records/saved';
  import { LANGUAGE_IDS, LANGUAGES } from '../../../shared/words/languages';
  import { useApp } from '../../app/context';
  import Logo from '../ui/Logo.svelte';

  const app = useApp();
</script>

<main>
  <Logo />
  <p class="muted">
    {#each LOCALES as locale, index (locale)}
      {index > 0 ? ' · ' : ''}<span lang={locale}>{STRINGS[locale].home.chooseLanguage}</span>
    {/each}
  </p>
  <div class="stack">
    {#each LANGUAGE_IDS as language (language)}
      {const speaks = $derived(isOneOf(LOCALES, language) ? STRINGS[language] : null)}
      <button
        class={{ wide: speaks }}
        lang={language}
        data-language={language}
        onclick={() => app.run(`language.${language}`)}
        {@attach (button) => void (language === app.systemLanguage && button.focus())}
      >
        <b>{LANGUAGES[language].name}</b>
        {#if speaks}<span class="muted">{speaks.home.tagline}</span>{/if}
      </button>
    {/each}
  </div>
</main>

<style>
  main {
    --tile: min(4rem, 12.5vw);
    display: grid;
    gap: min(1.8rem, 4vh);
    place-content: safe center;
    justify-items: center;
    padding: 1rem;
    overflow-y: auto;
    text-align: center;
  }

  .stack {
    grid-template-columns: 1fr 1fr;
    width: min(22rem, 86vw);
  }

  button {
    display: grid;
    gap: 0.15rem;
    padding: min(1rem, 2.5vh);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.4);
    background: var(--card);
  }

  button:hover {
    border-color: var(--accent);
  }

  .wide {
    grid-column: 1 / -1;

    b {
      font-size: 1.25rem;
    }
  }
</style>
