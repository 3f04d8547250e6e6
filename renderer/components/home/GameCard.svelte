<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { Strings } from '../../../shared/i18n';
  import type { GameId } from '../../../shared/ids';

  import { GAME_FACTS } from '../../../shared/view/view';
  import { EMBLEMS } from './emblems';
  import { useApp } from '../../app/context';
  import Tile from '../board/Tile.svelte';

  interface Props {
    game: GameId;
    state: keyof Strings['home']['states'];
    streak: number;
    onclick: () => void;
  }

  const { game, state, streak, onclick }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
  const facts = $derived(GAME_FACTS[game]);
</script>

<button data-game={game} data-mood={facts.mood} data-state={state} {onclick}>
  <span class="emblem" aria-hidden="true">
    {#each EMBLEMS[game] as tile, index (index)}
      <Tile {tile} />
    {/each}
  </span>
  <b>{t.games[game].name}</b>
  <span class="line muted">{t.games[game].line}</span>
  <span class="foot">
    <span class="state">{t.home.states[state]}</span>
    {#if streak > 0}<span
        class="streak"
        role="img"
        aria-label={t.home.streak(streak)}
        title={t.home.streak(streak)}
      >
        <Flame />{t.number(streak)}
      </span>{/if}
  </span>
</button>

<style>
  button {
    --tile: 1.5rem;
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    padding: clamp(0.6rem, 2vh, 1.2rem) 0.9rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--card);
    text-align: start;
    transition: transform 0.12s;
  }

  button:hover {
    border-color: var(--accent);
    transform: translateY(-2px);
  }

  .emblem {
    display: flex;
    gap: 0.15rem;
    margin-bottom: clamp(0.2rem, 1vh, 0.8rem);
  }

  b {
    color: var(--accent);
    font-size: 1.2rem;
    line-height: 1.15;
  }

  .line {
    flex: 1;
    font-size: 0.88rem;
    line-height: 1.2;
  }

  .foot,
  .streak {
    display: flex;
    gap: 0.15em;
    align-items: center;
    justify-content: space-between;
    font-weight: 600;
  }

  .foot {
    margin-top: 0.3rem;
    font-size: 0.78rem;
  }

  .state {
    padding: 0.08em 0.6em;
    border: 1px solid var(--line);
    border-radius: 1em;
  }

  [data-state='playing'] .state {
    background: var(--present);
    color: var(--on-present);
  }

  [data-state='won'] .state {
    background: var(--accent);
    color: var(--on-accent);
  }

  [data-state='lost'] .state {
    background: var(--absent);
    color: var(--on-absent);
  }

  @media (width < 720px) {
    button {
      gap: 0.05rem;
      padding: 0.45rem 0.65rem;
    }

    .emblem {
      display: none;
    }

    b {
      font-size: 1.08rem;
    }

    .line {
      font-size: 0.82rem;
    }

    .foot {
      margin-top: 0.15rem;
    }
  }
</style>
