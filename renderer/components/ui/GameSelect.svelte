<script lang="ts">
  import type { GameId } from '../../../shared/ids';
  import { useApp } from '../../app/context';

  let { games, game = $bindable() }: { games: readonly GameId[]; game: GameId } = $props();
  const app = useApp();
</script>

<select aria-label={app.t.statistics.game} bind:value={game}>
  {#each games as id (id)}<option value={id}>{app.t.games[id].name}</option>{/each}
</select>
