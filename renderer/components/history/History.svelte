<!-- Statistics, the calendar of dailies and past rounds. As the archive it shows the calendar alone. -->
<script lang="ts">
  import type { Shelf } from '../../../shared/bridge';
  import { GAME_IDS, LANGUAGES, MODES, type Mode } from '../../../shared/ids';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import Dialog from '../dialogs/Dialog.svelte';
  import GameSelect from '../ui/GameSelect.svelte';
  import Segments from '../ui/Segments.svelte';
  import Calendar from './Calendar.svelte';
  import Distribution from './Distribution.svelte';
  import Openers from './Openers.svelte';
  import PastRounds from './PastRounds.svelte';
  import Scores from './Scores.svelte';
  import Totals from './Totals.svelte';

  const { isArchive }: { isArchive: boolean } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const today = $derived(app.view.today);
  let game = $state(app.view.settings.game);
  let language = $state(app.view.settings.language ?? app.systemLanguage);
  let chosenMode = $state<Mode>(app.view.settings.mode);
  const mode = $derived(isArchive ? 'daily' : chosenMode);

  const loaded = asked(async () => {
    const shelf: Shelf = { language, game, mode };
    return { shelf, statistics: await window.letrap.request('statistics', { ...shelf, today }) };
  });
</script>

<Dialog title={isArchive ? t.commands.archive : t.commands.statistics} wide={!isArchive}>
  <div class="row">
    <GameSelect games={GAME_IDS} bind:game />
    <select aria-label={t.statistics.language} bind:value={language}>
      {#each LANGUAGES as id (id)}<option value={id}>{t.languages[id]}</option>{/each}
    </select>
    {#if !isArchive}
      <Segments
        label={t.home.mode}
        options={MODES}
        name={(id) => t.kinds[id]}
        isOn={(id) => id === mode}
        onpick={(id) => (chosenMode = id)}
      />
    {/if}
  </div>
  {#if loaded.value}
    {const { shelf, statistics } = $derived(loaded.value)}
    {#if isArchive}
      <Calendar {shelf} days={statistics.days} />
    {:else if shelf.mode === 'custom'}
      <p class="muted">{t.statistics.customNote}</p>
    {:else}
      <Totals {statistics} game={shelf.game} />
      <div class="panels">
        <div class="stack">
          <Distribution bars={statistics.distribution} game={shelf.game} />
          {#if statistics.scores?.latest.length}<Scores scores={statistics.scores.latest} />{/if}
        </div>
        <div class="stack">
          {#if shelf.mode === 'daily'}<Calendar {shelf} days={statistics.days} />{/if}
          {#if statistics.openers.length > 0}<Openers
              openers={statistics.openers}
              language={shelf.language}
            />{/if}
        </div>
      </div>
    {/if}
    {#if !isArchive}
      {#key shelf}<PastRounds {shelf} />{/key}
    {/if}
  {/if}
</Dialog>

<style>
  .row > :global(*) {
    flex: auto;
  }

  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 1rem 2.2rem;
  }

  .panels > .stack {
    gap: 1.1rem;
  }
</style>
