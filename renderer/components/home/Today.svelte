<!-- The dailies that make up the player's day, and the way on to the next. -->
<script lang="ts">
  import type { Game } from '../../../shared/session/choices';
  import { useApp } from '../../app/context';
  import { keyOf, type Day } from '../../app/day.svelte';
  import GameCard from './GameCard.svelte';
  import NextDaily from './NextDaily.svelte';

  const { day, onstar }: { day: Day; onstar: (game: Game) => void } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const done = $derived(day.games.length - (day.left ?? day.games).length);

  /** A screen reader then says where the player is, and Tab goes on from there. */
  function arrive(heading: HTMLElement): void {
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  }
</script>

<section data-today={day.left && done}>
  <div class="top">
    <div>
      <h2 tabindex="-1" {@attach arrive}>
        {t.today.title} <span class="muted">{t.dayNumber(app.view.today)}</span>
      </h2>
      {#if day.games.length > 0}
        <p class="muted">
          <span class="pips" aria-hidden="true">
            {#each day.games as game (keyOf(game))}<i data-won={day.standingOf(game)?.result?.won}></i>{/each}
          </span>
          {app.messages.message || t.today.progress(done, day.games.length)}
        </p>
      {:else}
        <p class="muted">{t.today.empty}</p>
      {/if}
    </div>
    {#if day.games.length > 0}<NextDaily />{/if}
  </div>
  <ul>
    {#each day.games as game (keyOf(game))}
      <GameCard {game} standing={day.standingOf(game)} isInDay {onstar} />
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.5rem, 1.5vh, 1rem);
  }

  .top {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    font-size: clamp(1.5rem, 4vh, 2.1rem);
    line-height: 1.1;

    span {
      font-size: 0.6em;
      font-weight: 500;
    }
  }

  p,
  .pips {
    forced-color-adjust: none;
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.5rem;
    align-items: center;
    font-size: 0.88rem;
  }

  .pips {
    forced-color-adjust: none;
    gap: 0.18rem;
  }

  i {
    width: 0.7rem;
    height: 0.7rem;
    border: 1px solid var(--edge);
    border-radius: 0.18rem;
  }

  [data-won='true'] {
    border-color: var(--accent);
    background: var(--accent);
  }

  [data-won='false'] {
    border-radius: 50%;
    background: var(--edge);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 50% - 0.3rem), 1fr));
    gap: 0.55rem;
  }
</style>
