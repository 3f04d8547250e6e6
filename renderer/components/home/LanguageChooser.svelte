<!-- The first launch: it asks in the system's language, and names each language in its own. -->
<script lang="ts">
  import { LANGUAGE_IDS, LANGUAGES } from '../../../shared/words/languages';
  import { useApp } from '../../app/context';
  import Logo from '../ui/Logo.svelte';

  const app = useApp();
</script>

<main>
  <Logo />
  <p class="muted">{app.t.home.tagline}</p>
  <h2>{app.t.home.chooseLanguage}</h2>
  <div class="stack">
    {#each LANGUAGE_IDS as language (language)}
      <button
        lang={language}
        data-language={language}
        onclick={() => app.run(`language.${language}`)}
        {@attach (button) => void (language === app.systemLanguage && button.focus())}
      >
        <b>{LANGUAGES[language].name}</b>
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

  h2 {
    font-size: 1.25rem;
  }

  .stack {
    grid-template-columns: 1fr 1fr;
    width: min(26rem, 90vw);
  }

  button {
    padding: min(1rem, 2.5vh);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.4);
    background: var(--card);
  }

  button:hover {
    border-color: var(--accent);
  }
</style>
