<script lang="ts">
  import type { Mark } from '../../../shared/words/marking';
  import Tile from '../board/Tile.svelte';

  const marks: Mark[] = ['correct', 'present', 'correct', 'correct', 'correct', 'correct'];
</script>

<h1 aria-label="Letrap">
  {#each 'letrap' as letter, index (index)}
    <span aria-hidden="true" data-mood={index < 2 ? 'calm' : 'trap'}>
      <Tile tile={{ letter, mark: marks[index] }} />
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
