<!-- The rival's board, beside the player's. -->
<script lang="ts">
  import { rivalName } from '../../../shared/i18n/race-text';
  import type { GhostView } from '../../../shared/view/ghost';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import TileRow from '../board/TileRow.svelte';

  /** Of more boards than this, each is only the guess that solved it. */
  const MOST_DRAWN = 4;

  const { ghost, round }: { ghost: GhostView; round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { alphabet, traits } = $derived(round);
  const { boards, ending } = $derived(ghost);
  const name = $derived(rivalName(ghost.rival, t));
  const progress = $derived(ghost.words === undefined ? t.guesses(ghost.guesses) : t.words(ghost.words));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long board scrolls) -->
<section
  class={{ open: round.result, several: boards.length > 1 }}
  aria-label={name}
  tabindex="0"
  style:--length={round.words.length}
  data-ghost
  data-scrolls
>
  <h2>{name}</h2>
  <p class="muted">
    {#if ending}<b>{t.outcomeTags[ending.outcome]}</b>{/if}
    <span>{ghost.guesses > 0 || ending ? progress : t.race.waiting}</span>
    {#if ending}<span>{t.duration(ending.seconds)}</span>{/if}
    {#if ending?.assisted}<span>{t.assisted}</span>{/if}
  </p>
  {#if boards.length > MOST_DRAWN}
    <ol class="many">
      {#each boards as { solvedAt }, board (board)}<li class={{ solved: solvedAt }}>{solvedAt}</li>{/each}
    </ol>
    {#if round.result}<p class="word" lang={alphabet.locale}>{ghost.played.join(' ')}</p>{/if}
  {:else}
    <div class="boards">
      {#each boards as { rows }, board (board)}
        <div>
          {#each rows as tiles, row (row)}<TileRow {tiles} round={{ alphabet, traits }} />{/each}
        </div>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    --width: clamp(5.4rem, 15vw, 12rem);
    --tile: round(down, var(--width) / (var(--length) * 1.1 - 0.1), 1px);
    --padding: clamp(0.4rem, 1vw, 0.8rem);
    display: grid;
    gap: 0.25rem;
    align-content: start;
    place-self: start end;
    box-sizing: content-box;
    width: var(--width);
    max-height: calc(100cqh - 2 * var(--padding));
    padding: var(--padding);
    overflow: hidden auto;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
    outline-offset: -2px;
    font-size: 0.78rem;
    line-height: 1.15;
  }

  h2 {
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }

  .word {
    font-weight: 500;
  }

  .boards {
    display: grid;
    gap: 0.5rem;

    > div {
      display: grid;
      gap: calc(var(--tile) * 0.1);
      align-content: start;
    }

    :global([role='img']) {
      animation: arrive 0.3s ease-out;
    }
  }

  .several .boards {
    --height: calc(var(--tile) * 0.62);
  }

  .several:not(.open) .boards {
    --tile: round(down, (var(--width) - 0.5rem) / 2 / (var(--length) * 1.1 - 0.1), 0.5px);
    --height: var(--tile);
    grid-template-columns: 1fr 1fr;
  }

  .many {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 2px;
  }

  li {
    display: grid;
    place-content: center;
    height: 1.3rem;
    border-radius: 3px;
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: 0.72rem;
    font-weight: 650;
  }

  .solved {
    background: var(--correct);
    color: var(--on-correct);
  }

  @keyframes arrive {
    from {
      transform: scaleY(0);
    }
  }
</style>
