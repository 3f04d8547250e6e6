<!-- The whole window: the screen in view, its dialog, and speech for screen readers. -->
<script lang="ts">
  import { useApp } from '../app/context';
  import { reviewFinishedRounds } from '../coach/reviews.svelte';
  import { trainOnOccasion } from '../training/occasions.svelte';
  import Banners from './Banners.svelte';
  import Dialogs from './dialogs/Dialogs.svelte';
  import Home from './home/Home.svelte';
  import LanguageChooser from './home/LanguageChooser.svelte';
  import RoundScreen from './round/RoundScreen.svelte';

  const app = useApp();
  const { settings, round } = $derived(app.view);
  const mood = $derived(round?.traits.mood ?? 'calm');
  const theme = $derived(settings.theme);
  const contrast = $derived(String(settings.contrast));

  reviewFinishedRounds(app);
  trainOnOccasion(app);

  $effect.pre(() => {
    document.documentElement.lang = app.t.locale;
    Object.assign(document.documentElement.dataset, { mood, theme, contrast });
  });
</script>

<div class="app">
  <Banners />
  {#if settings.language === null}
    <LanguageChooser />
  {:else if round}
    {#key round.id}
      <svelte:boundary onerror={(error) => queueMicrotask(() => app.abandonScreen(error))}>
        <RoundScreen {round} />
      </svelte:boundary>
    {/key}
  {:else}
    <Home />
  {/if}
</div>
<Dialogs />
<div class="unseen" role="log" data-speech>
  {#each app.messages.spoken as line (line)}
    <p>{line.text}</p>
  {/each}
</div>

<style>
  .app {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .app:has(:global(~ [data-beside])) {
    margin-right: var(--beside-width);

    :global([data-pool]) {
      display: none;
    }
  }

  [role='log'] {
    top: 0;
  }
</style>
