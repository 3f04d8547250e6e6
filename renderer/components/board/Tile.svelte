<!-- One letter and its mark. Each mark has a shape of its own, so none is told by colour alone. -->
<script lang="ts">
  import type { TileView } from '../../../shared/view/board';

  interface Props {
    tile: TileView;
    /** For screen readers. */
    label?: string;
    /** Whether it is part of the board in play, rather than an illustration. */
    live?: boolean;
    /** Decides its capital. */
    locale?: string;
    onclick?: () => void;
  }

  const { tile, label, live = false, locale = 'en', onclick }: Props = $props();
  const isButton = $derived(tile.suspect !== undefined);
  const letter = $derived(tile.letter.toLocaleUpperCase(locale));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' || event.key === ' ') onclick?.();
  }
</script>

<!-- It is a button only while it can be flagged. One element for both keeps 180 tiles quick to draw. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<span
  class={['tile', tile.mark, { cursor: tile.cursor, hinted: tile.hinted, typed: letter !== '' }]}
  role={isButton ? 'button' : label && 'img'}
  tabindex={isButton ? 0 : undefined}
  aria-label={label}
  aria-pressed={tile.suspect}
  data-tile={live ? '' : undefined}
  data-mark={live ? tile.mark : undefined}
  data-lie={tile.lie}
  data-letter={letter || undefined}
  data-known={tile.ghost?.toLocaleUpperCase(locale)}
  {onclick}
  {onkeydown}
>
  {letter}
</span>

<style>
  .tile {
    --h: var(--height, var(--tile));
    --border: max(1.5px, var(--tile) * 0.035);
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--tile);
    height: var(--h);
    border-radius: calc(var(--h) * var(--roundness));
    background: var(--face, none);
    box-shadow: inset 0 0 0 var(--border) var(--rim, var(--line));
    font-size: calc(var(--tile) * 0.22 + var(--h) * 0.32);
    font-weight: 700;
    line-height: 1;
    forced-color-adjust: none;
  }

  [role='button'] {
    cursor: pointer;
  }

  .typed {
    --face: var(--card);
    --rim: var(--edge);
  }

  .cursor {
    --rim: var(--accent);
    --border: max(2.5px, var(--tile) * 0.06);
  }

  .hinted {
    color: var(--hint);
    box-shadow:
      inset 0 0 0 var(--border) var(--hint),
      0 0 0.5em var(--hint);
    text-shadow: 0 0 0.4em color-mix(in srgb, var(--hint) 60%, transparent);
  }

  [data-known]::before {
    content: attr(data-known);
    color: var(--accent);
    opacity: 0.5;
  }

  .correct,
  .present,
  .spent {
    --rim: transparent;
  }

  /* The cover: the tile as it was before its mark, shown while it waits to flip. */
  [data-mark]::after {
    content: attr(data-letter) / '';
    position: absolute;
    inset: -1px;
    display: var(--cover, none);
    place-content: center;
    border-radius: calc(var(--h) * var(--roundness));
    background: var(--card);
    box-shadow: inset 0 0 0 var(--border) var(--edge);
    color: var(--cover-ink, var(--ink));
  }

  .correct {
    --face: linear-gradient(var(--on-correct) 0 0) 50% 95% / 44% max(1.5px, 6%) no-repeat, var(--correct);
    color: var(--on-correct);
  }

  .present {
    --face: var(--present);
    border-radius: var(--h);
    color: var(--on-present);
  }

  .absent {
    --face: var(--absent);
    --rim: var(--absent-rim);
    color: var(--on-absent);
  }

  .spent {
    --face: repeating-linear-gradient(135deg, var(--hatch) 0 0.11em, var(--spent) 0.11em 0.28em);
    color: var(--on-spent);
  }

  .vowel {
    --face: var(--vowel);
    --rim: color-mix(in srgb, var(--on-vowel) 45%, transparent);
    border-radius: calc(var(--h) * 0.48) 0;
    color: var(--on-vowel);
  }

  [data-lie]::before,
  [aria-pressed='true']::before {
    position: absolute;
    top: 0;
    right: 0;
    width: calc(var(--h) * 0.36);
    height: calc(var(--h) * 0.36);
  }

  [data-lie]::before {
    content: '';
    background: linear-gradient(225deg, var(--danger) 42%, var(--paper) 42% 52%, transparent 52%);
  }

  [aria-pressed='true']::before {
    content: '?' / '';
    display: grid;
    place-content: center;
    border-radius: 50%;
    background: var(--ink);
    box-shadow: 0 0 0 2px var(--paper);
    color: var(--paper);
    font-size: 0.5em;
    transform: translate(15%, -15%);
  }
</style>
