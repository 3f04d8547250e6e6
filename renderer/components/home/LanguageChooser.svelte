<script lang="ts">
  import { STRINGS } from '../../../shared/i18n';
  import { LANGUAGES } from '../../../shared/ids';
  import { useApp } from '../../app/context';
  import Logo from '../ui/Logo.svelte';

  const app = useApp();
</script>

<main>
  <Logo />
  <p class="muted">
    {#each LANGUAGES as language, index (language)}
      {index > 0 ? ' · ' : ''}<span lang={language}>{STRINGS[language].chooseLanguage}</span>
    {/each}
  </p>
  <div class="stack">
    {#each LANGUAGES as language (language)}
      <button
        lang={language}
        data-language={language}
        onclick={() => app.run(`language.${language}`)}
        {@attach (button) => void (language === app.systemLanguage && button.focus())}
      >
        <b>{STRINGS[language].languages[language]}</b>
        <span class="muted">{STRINGS[language].tagline}</span>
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

  b {
    font-size: 1.25rem;
  }
</style>
