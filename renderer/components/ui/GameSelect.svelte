<!-- Picks one of some games. -->
<script lang="ts">
  import { gameName } from '../../../shared/i18n/phrases';
  import type { Game } from '../../../shared/session/choices';
  import { useApp } from '../../app/context';

  let { games, id = $bindable() }: { games: readonly Game[]; id: Game['id'] } = $props();
  const app = useApp();
</script>

<select aria-label={app.t.statistics.game} bind:value={id}>
  {#each games as game (game.id)}<option value={game.id}>
      {gameName({ game: game.id, name: game.name }, app.t)}
    </option>{/each}
</select>
