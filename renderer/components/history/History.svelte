<!-- Statistics, the calendar of dailies and past rounds. As the archive it shows the calendar alone. -->
<script lang="ts">
  import { MODES, type Mode } from '../../../shared/round/stored';
  import { isPreset } from '../../../shared/rules/presets';
  import { traitsOf } from '../../../shared/rules/traits';
  import { everyGameOf, sampleWords } from '../../../shared/session/choices';
  import { tallyFor } from '../../../shared/session/deal';
  import { tallyToday } from '../../../shared/view/view';
  import { alphabetOf } from '../../../shared/words/words';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import Dialog from '../dialogs/Dialog.svelte';
  import GameSelect from '../ui/GameSelect.svelte';
  import Segments from '../ui/Segments.svelte';
  import WordsSelect from '../ui/WordsSelect.svelte';
  import Calendar from './Calendar.svelte';
  import Distribution from './Distribution.svelte';
  import Openers from './Openers.svelte';
  import PastRounds from './PastRounds.svelte';
  import Scores from './Scores.svelte';
  import Totals from './Totals.svelte';

  const { isArchive }: { isArchive: boolean } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { today, begun, lists } = $derived(app.view);
  const games = everyGameOf(app.view.settings, app.view.game);
  let chosen = $state.raw(app.view.game);
  let chosenMode = $state<Mode>(app.view.settings.mode);
  /** A list has no dailies. */
  const modes = $derived('list' in chosen.words ? MODES.filter((id) => id !== 'daily') : MODES);
  const mode = $derived(modes.find((id) => id === (isArchive ? 'daily' : chosenMode)) ?? 'practice');

  /** A game of the player's own brings its words. */
  function pickGame(id: string): void {
    const game = games.find((other) => other.id === id) ?? chosen;
    chosen = isPreset(id) ? { ...game, words: chosen.words } : game;
  }

  const loaded = asked(async () => {
    const [game, tally, words] = [chosen, tallyFor(chosen, mode), sampleWords(chosen.words, lists)];
    const query = { ...tallyToday({ begun, today }, tally), parts: game.spec, length: words.length };
    void app.historyChanges;
    return {
      game,
      tally,
      locale: alphabetOf(words).locale,
      statistics: await app.request('statistics', query),
    };
  });
</script>

<Dialog title={isArchive ? t.commands.archive : t.commands.statistics} wide={!isArchive}>
  <div class="row">
    <GameSelect {games} bind:id={() => chosen.id, pickGame} />
    <WordsSelect words={chosen.words} onpick={(words) => (chosen = { ...chosen, words })} />
    {#if !isArchive}
      <Segments
        label={t.home.mode}
        options={modes}
        name={(id) => t.kinds[id]}
        isOn={(id) => id === mode}
        onpick={(id) => (chosenMode = id)}
      />
    {/if}
  </div>
  {#if loaded.value}
    {const { game, tally, locale, statistics } = $derived(loaded.value)}
    {const traits = $derived(traitsOf(game.spec))}
    {#if isArchive}
      {#if tally.mode === 'daily'}<Calendar {game} days={statistics.days} />{:else}<p class="muted">
          {t.statistics.noDailies}
        </p>{/if}
    {:else if tally.mode === 'custom'}
      <p class="muted">{t.statistics.customNote}</p>
    {:else}
      <Totals {statistics} {traits} />
      <div class="panels">
        <div class="stack">
          <Distribution bars={statistics.distribution} measure={traits.measure} />
          {#if statistics.scores?.latest.length}<Scores scores={statistics.scores.latest} />{/if}
        </div>
        <div class="stack">
          {#if tally.mode === 'daily'}<Calendar {game} days={statistics.days} />{/if}
          {#if statistics.openers.length > 0}<Openers openers={statistics.openers} {locale} />{/if}
        </div>
      </div>
    {/if}
    {#if !isArchive}
      {#key tally}<PastRounds {tally} {locale} />{/key}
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
