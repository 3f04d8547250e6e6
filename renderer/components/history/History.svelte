<!-- Statistics: of all games, of one with its calendar and past rounds, and the milestones. As the archive it shows the calendar alone. -->
<script lang="ts">
  import type { GameTotals } from '../../../shared/records/overview';
  import { MODES, type Mode } from '../../../shared/round/stored';
  import { isPreset } from '../../../shared/rules/presets';
  import { traitsOf } from '../../../shared/rules/traits';
  import { choiceNamed, everyGameOf, presetGame, sampleWords } from '../../../shared/session/choices';
  import { tallyFor } from '../../../shared/session/deal';
  import { tallyToday } from '../../../shared/view/view';
  import { alphabetOf } from '../../../shared/words/words';
  import { askedOfHistory } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import Dialog from '../dialogs/Dialog.svelte';
  import GameSelect from '../ui/GameSelect.svelte';
  import Segments from '../ui/Segments.svelte';
  import WordsSelect from '../ui/WordsSelect.svelte';
  import Brought from './Brought.svelte';
  import Calendar from './Calendar.svelte';
  import Distribution from './Distribution.svelte';
  import Milestones from './Milestones.svelte';
  import Openers from './Openers.svelte';
  import Overview from './Overview.svelte';
  import PastRounds from './PastRounds.svelte';
  import Scores from './Scores.svelte';
  import Totals from './Totals.svelte';

  const PAGES = ['overview', 'statistics', 'milestones'] as const;

  const { page }: { page: (typeof PAGES)[number] | 'archive' } = $props();
  const isArchive = $derived(page === 'archive');
  const app = useApp();
  const t = $derived(app.t);
  const { today, begun, lists } = $derived(app.view);
  const first = app.view.subject.game ?? app.view.game;
  const games = everyGameOf(app.view.settings, first);
  if (first.id !== 'twist') games.push(presetGame(app.view.settings, 'twist'));
  let chosen = $state.raw(first);
  let chosenMode = $state<Mode>(app.view.subject.game ? 'daily' : app.view.settings.mode);
  /** A list has no dailies. */
  const modes = $derived('list' in chosen.words ? MODES.filter((id) => id !== 'daily') : MODES);
  const mode = $derived(modes.find((id) => id === (isArchive ? 'daily' : chosenMode)) ?? 'practice');

  /** A game of the player's own brings its words. */
  function pickGame(id: string): void {
    const game = games.find((other) => other.id === id) ?? chosen;
    chosen = isPreset(id) ? { ...game, words: chosen.words } : game;
  }

  /** Null for a game or a list that the player has since removed. */
  function openerOf({ game: id, words: name }: GameTotals): (() => void) | null {
    const [game, words] = [games.find((other) => other.id === id), choiceNamed(name, lists)];
    if (!game || !words) return null;
    return () => {
      chosen = { ...game, words };
      app.send({ type: 'dialog', dialog: 'statistics' });
    };
  }

  const loaded = askedOfHistory(app, async () => {
    if (page === 'overview' || page === 'milestones') return null;
    const [game, tally, words] = [chosen, tallyFor(chosen, mode), sampleWords(chosen.words, lists)];
    const query = { ...tallyToday({ begun, today }, tally), parts: game.spec, length: words.length };
    return {
      game,
      tally,
      locale: alphabetOf(words).locale,
      statistics: await app.request('statistics', query),
    };
  });
</script>

<Dialog title={isArchive ? t.commands.archive : t.commands.statistics} wide={!isArchive}>
  {#if !isArchive}
    <Segments
      label={t.commands.statistics}
      options={PAGES}
      name={(id) => t.statistics.pages[id]}
      isOn={(id) => id === page}
      onpick={(dialog) => app.send({ type: 'dialog', dialog })}
    />
  {/if}
  {#if page === 'overview'}
    <Overview {openerOf} />
  {:else if page === 'milestones'}
    <Milestones />
  {:else}
    {@render oneGame()}
  {/if}
</Dialog>

{#snippet oneGame()}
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
    {const traits = $derived(game.id === 'twist' ? null : traitsOf(game.spec))}
    {#if isArchive}
      {#if tally.mode === 'daily'}<Calendar {game} days={statistics.days} />{:else}<p class="muted">
          {t.statistics.noDailies}
        </p>{/if}
    {:else if tally.mode === 'custom'}
      <p class="muted">{t.statistics.customNote}</p>
    {:else}
      <Totals {statistics} {traits} />
      {#if tally.mode === 'daily'}<Brought {game} balance={statistics.balance} />{/if}
      <div class="panels">
        {#if traits}<div class="stack">
            <Distribution bars={statistics.distribution} measure={traits.measure} />
            {#if statistics.scores?.latest.length}<Scores scores={statistics.scores.latest} />{/if}
          </div>{/if}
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
{/snippet}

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
