<!-- The name, as the page's heading. -->
<script lang="ts">
  import Tile from '../board/Tile.svelte';
  import { LOGO } from './logo-tiles';
</script>

<h1 aria-label="Letrap">
  {#each LOGO as { mood, ...tile } (tile.letter)}
    <span aria-hidden="true" data-mood={mood}>
      <Tile {tile} />
    </span>
  {/each}
</h1>

<style>
  h1 {
    display: flex;
    gap: calc(var(--tile) * 0.1);
  }

  span:last-child {
    transform: translate(4%, 9%) rotate(9deg);
  }
</style>
