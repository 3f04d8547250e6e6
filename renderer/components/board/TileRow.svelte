<!-- A row of tiles as an illustration. -->
<script lang="ts">
  import { rowLabel, type Lettering } from '../../../shared/i18n/phrases';
  import type { TileView } from '../../../shared/view/board';
  import { useApp } from '../../app/context';
  import Tile from './Tile.svelte';

  const { tiles, round }: { tiles: readonly TileView[]; round: Lettering } = $props();
  const app = useApp();
</script>

<span role="img" aria-label={rowLabel(tiles, round, app.t)}>
  {#each tiles as tile, slot (slot)}
    <Tile {tile} locale={round.alphabet.locale} />
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: calc(var(--tile) * 0.1);
  }
</style>
