<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Swords from '@lucide/svelte/icons/swords';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { MODIFIER_IDS } from '../../../shared/rules/spec';
  import { choiceId, chosenWords, presetGame, type Game } from '../../../shared/session/choices';
  import { tallyFor } from '../../../shared/session/deal';
  import { tallyToday, type ParkedRound } from '../../../shared/view/view';
  import { wordsId } from '../../../shared/words/words';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import CommandButton from '../ui/CommandButton.svelte';
  import Logo from '../ui/Logo.svelte';
  import Segments from '../ui/Segments.svelte';
  import WordsSelect from '../ui/WordsSelect.svelte';
  import { FAMILIES } from './emblems';
  import GameCard from './GameCard.svelte';
  import Unfinished from './Unfinished.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const { settings, today, parked, begun } = $derived(app.view);
  const families = $derived([
    ...FAMILIES.map(([family, ids]) => ({ family, games: ids.map((id) => presetGame(settings, id)) })),
    { family: 'own' as const, games: settings.ownGames },
  ]);
  const games = $derived(families.flatMap((family): Game[] => family.games));
  const keyOf = ({ id, words }: Game): string => `${choiceId(words)}/${id}`;
  const standings = asked(async () => {
    const keys = (void app.historyChanges, games.map(keyOf));
    const all = await app.request(
      'standings',
      games.map((game) => tallyToday({ begun, today }, tallyFor(game, 'daily'))),
    );
    return Object.fromEntries(keys.map((key, index) => [key, all[index]]));
  });

  const hasCard = ({ game, words, kind, day }: ParkedRound): boolean =>
    (kind === 'practice' || day === today) &&
    games.some((other) => keyOf(other) === `${wordsId(words)}/${game}`);
  const unfinished = $derived(parked.filter((round) => !hasCard(round)));
</script>

<main data-home>
  <header>
    <Logo />
    <div class="row">
      <WordsSelect words={chosenWords(settings)} onpick={(change) => app.send({ type: 'words', change })} />
      <span>
        <CommandButton id="lists.manage" icon={ListPlus} look="quiet" />
        <CommandButton id="history.archive" icon={CalendarDays} look="quiet" />
        <CommandButton id="history.statistics" icon={ChartColumn} look="quiet" />
        <CommandButton id="challenge.enter" icon={Swords} look="quiet" />
      </span>
    </div>
  </header>
  <div class="families">
    {#each families as { family, games: members } (family)}
      <section style:--cards={members.length + (family === 'own' ? 1 : 0)}>
        <h2>
          {t.home.families[family]}
          {#if family === 'find' && settings.list === null}<span class="muted">
              · {t.kinds.daily}
              {t.dayNumber(today)}
            </span>{/if}
        </h2>
        <ul>
          {#each members as game (keyOf(game))}
            <GameCard {game} standing={standings.value?.[keyOf(game)]} />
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
    <h2>{t.home.modifiers}</h2>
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
  {#if unfinished.length > 0}<Unfinished rounds={unfinished} />{/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 64rem);
    gap: clamp(0.5rem, 1.8vh, 1.3rem);
    place-content: safe center;
    padding: 0.7rem clamp(0.7rem, 3vw, 2rem);
    overflow-y: auto;
  }

  header {
    --tile: clamp(1.9rem, 5.4vh, 3rem);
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

  h2 {
    font-size: 0.92rem;
    font-weight: 600;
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
    header,
    header .row {
      justify-content: center;
    }

    .families {
      --across: 2;
    }

    section {
      --span: 2;
    }
  }
</style>
