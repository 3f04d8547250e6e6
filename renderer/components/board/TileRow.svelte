<!-- A row of tiles as an illustration. -->
<script lang="ts">
  import type { TileView } from '../../../shared/view/board';
  import { tileLabel } from '../../../shared/view/phrases';
  import type { GameFacts } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import Tile from './Tile.svelte';

  const { tiles, facts }: { tiles: readonly TileView[]; facts: GameFacts } = $props();
  const app = useApp();
</script>

<span role="img" aria-label={tiles.map((tile) => tileLabel(tile, facts, app.t)).join('; ')}>
  {#each tiles as tile, slot (slot)}
    <Tile {tile} />
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: calc(var(--tile) * 0.1);
  }
</style>
