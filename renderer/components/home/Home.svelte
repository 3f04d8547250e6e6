<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Overview } from '../../../shared/bridge';
  import { GAME_IDS, MODE_OF, MODIFIER_IDS, type GameId, type Language } from '../../../shared/ids';
  import { roundTitle } from '../../../shared/view/phrases';
  import type { RoundLabel } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import { asked } from '../../app/asked.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Logo from '../ui/Logo.svelte';
  import Segments from '../ui/Segments.svelte';
  import GameCard from './GameCard.svelte';

  const { language }: { language: Language } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { settings, today, parked } = $derived(app.view);
  const mode = $derived(settings.mode);
  const overview = asked<Overview>(
    () => (void app.imports, window.letrap.request('overview', { language, mode, today })),
  );

  const unfinished = $derived(parked.filter((round) => round.language === language));
  const hasCard = ({ kind, day }: RoundLabel): boolean => kind === 'practice' || day === today;

  function stateOf(game: GameId): keyof typeof t.home.states {
    const won = overview.value?.[game].won ?? null;
    if (won !== null) return won ? 'won' : 'lost';
    return unfinished.some((round) => round.game === game && MODE_OF[round.kind] === mode && hasCard(round))
      ? 'playing'
      : 'new';
  }
</script>

<main data-home>
  <header>
    <Logo />
    <p class="muted">{t.tagline}</p>
  </header>
  <div class="row bar">
    <Segments
      label={t.home.mode}
      options={['daily', 'practice'] as const}
      name={(option) => (option === 'daily' ? `${t.kinds.daily} ${t.dayNumber(today)}` : t.kinds.practice)}
      isOn={(option) => option === mode}
      onpick={(option) => app.run(`mode.${option}`)}
    />
    <span>
      <CommandButton id="history.archive" icon={CalendarDays} look="quiet" />
      <CommandButton id="history.statistics" icon={ChartColumn} look="quiet" />
      <CommandButton id="challenge.enter" icon={Swords} look="quiet" />
    </span>
  </div>
  <ul class="games">
    {#each GAME_IDS as game (game)}
      <li>
        <GameCard
          {game}
          state={stateOf(game)}
          streak={overview.value?.[game].streak ?? 0}
          onclick={() => app.send({ type: 'go', game, mode })}
        />
      </li>
    {/each}
  </ul>
  <div class="row">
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
  {#if !unfinished.every(hasCard)}
    <div class="row" data-unfinished>
      <h2>{t.home.unfinished}</h2>
      {#each unfinished.filter((round) => !hasCard(round)) as round (round.id)}
        <button class="button" onclick={() => app.resume(round.id)}>{roundTitle(round, t)}</button>
      {/each}
    </div>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 62rem);
    gap: clamp(0.5rem, 2vh, 1.4rem);
    place-content: safe center;
    padding: 0.7rem clamp(0.7rem, 3vw, 2rem);
    overflow-y: auto;
  }

  header {
    --tile: clamp(1.9rem, 7.4vh, 3.8rem);
    display: grid;
    gap: 0.6rem;
    justify-items: center;
  }

  .bar {
    justify-content: space-between;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.7rem;
  }

  li {
    display: grid;
  }

  h2 {
    font-size: 1rem;
    font-weight: 600;
  }

  @media (width < 720px) {
    header p {
      display: none;
    }

    .games {
      grid-template-columns: repeat(auto-fit, minmax(max(9rem, 40%), 1fr));
      gap: 0.4rem;
    }

    main > .row {
      font-size: 0.88rem;
    }

    h2 {
      font-size: inherit;
    }
  }
</style>
