<!-- The home screen: the player's day, and every other game by family. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Dumbbell from '@lucide/svelte/icons/dumbbell';
  import Flag from '@lucide/svelte/icons/flag';
  import Flame from '@lucide/svelte/icons/flame';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Swords from '@lucide/svelte/icons/swords';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { MODIFIER_IDS } from '../../../shared/rules/spec';
  import { chosenWords, gameOn, isSameGame, presetGame, type Game } from '../../../shared/session/choices';
  import { toggledInLineup } from '../../../shared/session/lineup';
  import { placeOf } from '../../../shared/session/parking';
  import type { ParkedRound } from '../../../shared/view/view';
  import { wordsId } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import { followDay, followStandings, keyOf } from '../../app/day.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Logo from '../ui/Logo.svelte';
  import MenuButton from '../ui/MenuButton.svelte';
  import Segments from '../ui/Segments.svelte';
  import WordsSelect from '../ui/WordsSelect.svelte';
  import { FAMILIES } from './emblems';
  import GameCard from './GameCard.svelte';
  import Today from './Today.svelte';
  import Unfinished from './Unfinished.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const { settings, today, parked } = $derived(app.view);
  const day = followDay(app);
  const isElsewhere = (game: Game): boolean => !day.games.some((other) => isSameGame(other, game));
  const families = $derived(
    [
      ...FAMILIES.map(([family, ids]) => ({
        family,
        games: ids.map((id) => gameOn(presetGame(settings, id), today)),
      })),
      { family: 'own' as const, games: settings.ownGames },
    ]
      .map(({ family, games }) => ({ family, games: games.filter(isElsewhere) }))
      .filter(({ family, games }) => family === 'own' || games.length > 0),
  );
  const others = $derived(families.flatMap((family): Game[] => family.games));
  const standingOf = followStandings(app, () => others);
  /** Before a first streak, there may be one to bring. */
  const isNew = $derived(
    settings.learned.length === 0 && day.games.every((game) => day.standingOf(game)?.streak === 0),
  );

  const hasCard = (round: ParkedRound): boolean =>
    (round.kind === 'practice' || round.day === today) &&
    [...day.games, ...others].some((game) => keyOf(game) === placeOf(round.game, wordsId(round.words)));
  const unfinished = $derived(parked.filter((round) => !hasCard(round)));

  /** The card moves to the other list, and the keyboard goes with it. */
  let starred = '';
  function onstar(game: Game): void {
    starred = game.id;
    app.send({ type: 'settings', change: { lineup: toggledInLineup(day.games, game) } });
  }
  $effect(() => {
    void day.games;
    document.querySelector<HTMLElement>(`[data-star="${starred}"]`)?.focus({ preventScroll: true });
    starred = '';
  });
</script>

<main data-home>
  <header>
    <Logo />
    <span>
      <CommandButton id="lists.manage" icon={ListPlus} look="quiet" />
      <CommandButton id="history.archive" icon={CalendarDays} look="quiet" />
      <CommandButton id="history.overview" icon={ChartColumn} look="quiet" />
      <CommandButton id="challenge.enter" icon={Swords} look="quiet" />
      <MenuButton />
    </span>
  </header>
  <Today {day} {onstar} />
  <div class="offer">
    {#if isNew}
      <CommandButton id="history.bring" icon={Flame} look="quiet">{t.bring.offer}</CommandButton>
    {:else}
      <CommandButton id="training.open" icon={Dumbbell} look="quiet">{t.commands.training}</CommandButton>
      <CommandButton id="challenge.races" icon={Flag} look="quiet">{t.race.title}</CommandButton>
    {/if}
  </div>
  {#if unfinished.length > 0}<Unfinished rounds={unfinished} />{/if}
  <div class="row more">
    <div>
      <h2>{t.today.more}</h2>
      <small class="muted">{t.today.moreLine}</small>
    </div>
    <WordsSelect words={chosenWords(settings)} onpick={(change) => app.send({ type: 'words', change })} />
  </div>
  <div class="families">
    {#each families as { family, games: members } (family)}
      <section style:--cards={members.length + (family === 'own' ? 1 : 0)}>
        <h3>{t.home.families[family]}</h3>
        <ul>
          {#each members as game (keyOf(game))}
            <GameCard {game} standing={standingOf(game)} {onstar} />
          {/each}
          {#if family === 'own'}
            <li>
              <button class="make" data-command="maker.open" onclick={() => app.run('maker.open')}>
                <b><WandSparkles />{t.home.make}</b>
                <span class="muted">{t.home.makeLine}</span>
              </button>
            </li>
          {/if}
        </ul>
      </section>
    {/each}
  </div>
  <div class="row modifiers">
    <h3>{t.home.modifiers}</h3>
    <Segments
      label={t.home.modifiers}
      options={MODIFIER_IDS}
      name={(id) => t.modifiers[id].name}
      title={(id) => t.modifiers[id].line}
      isOn={(id) => settings.modifiers.includes(id)}
      onpick={(id) => app.run(`modifier.${id}`)}
    />
    <small class="muted">{settings.modifiers.map((id) => t.modifiers[id].line).join(' ')}</small>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 64rem);
    gap: clamp(0.5rem, 1.8vh, 1.3rem);
    place-content: start center;
    position: relative;
    padding: clamp(0.7rem, 2.4vh, 2rem) clamp(0.7rem, 3vw, 2rem);
    overflow-y: auto;
  }

  header {
    --tile: clamp(1.7rem, 4.4vmin, 2.4rem);
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
    font-size: 0.9rem;
  }

  /* Five cards to a line, so that small families share one. */
  .families {
    --across: 5;
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    grid-auto-flow: dense;
    gap: clamp(0.4rem, 1.3vh, 1rem) 0.55rem;
  }

  section {
    --span: min(var(--cards), var(--across));
    display: grid;
    grid-column: span var(--span);
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.25rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--span), minmax(0, 1fr));
    gap: 0.55rem;
  }

  li {
    display: grid;
  }

  .offer {
    color: var(--muted);
    font-size: 0.88rem;
    text-align: center;

    :global(.button) {
      white-space: normal;
    }
  }

  .more {
    padding-top: clamp(0.5rem, 1.8vh, 1.3rem);
    border-top: 1px solid var(--line);
    font-size: 0.9rem;

    div {
      flex: 1 1 16rem;
    }
  }

  h2 {
    font-size: 1.15rem;
    line-height: 1.1;
  }

  h3 {
    font-size: 0.74rem;
  }

  .make {
    display: grid;
    gap: 0.2rem;
    place-content: center;
    padding: 0.6rem;
    border: 1px dashed var(--edge);
    border-radius: 0.9rem;
    font-size: 0.82rem;
    line-height: 1.15;

    b {
      display: flex;
      gap: 0.3em;
      align-items: center;
      justify-content: center;
      font-size: 1rem;
    }
  }

  .make:hover {
    border-color: var(--accent);
  }

  .modifiers {
    font-size: 0.88rem;
  }

  @media (width < 800px) {
    .families {
      --across: 3;
    }
  }

  @media (width < 540px) {
    .families {
      --across: 2;
    }
  }
</style>
