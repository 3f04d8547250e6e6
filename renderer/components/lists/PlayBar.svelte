<!-- The order of a list's words, a game that they fit, and Play. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { hasFixedParts, PRESET_IDS, PRESETS, type PresetId } from '../../../shared/rules/presets';
  import { problemPlaying } from '../../../shared/session/own-lists';
  import type { OwnList } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import Segments from '../ui/Segments.svelte';

  interface Props {
    list: OwnList;
    onshuffle: (shuffled: boolean) => void;
    onplay: (game: PresetId) => void;
    onsave?: () => void;
  }

  const { list, onshuffle, onplay, onsave }: Props = $props();
  const app = useApp();
  const t = $derived(app.t.lists);
  const games = $derived(PRESET_IDS.filter((id) => hasFixedParts(id) && !problemPlaying(list, PRESETS[id])));
  let chosen = $state<string | undefined>(
    app.view.settings.list === null ? undefined : app.view.settings.game,
  );
  const game = $derived(games.find((id) => id === chosen) ?? 'classic');
</script>

<div class="row">
  <Segments
    label={t.order}
    options={['inOrder', 'shuffled'] as const}
    name={(order) => t[order]}
    isOn={(order) => list.shuffled === (order === 'shuffled')}
    onpick={(order) => onshuffle(order === 'shuffled')}
  />
  <span>
    <select aria-label={t.game} disabled={games.length === 0} bind:value={() => game, (id) => (chosen = id)}>
      {#each games.length > 0 ? games : [game] as id (id)}<option value={id}>
          {app.t.games[id].name}
        </option>{/each}
    </select>
    {#if onsave}<button class="button" disabled={games.length === 0} onclick={onsave}>{t.save}</button>{/if}
    <button class="button primary" disabled={games.length === 0} onclick={() => onplay(game)}>
      <Play />{t.play}
    </button>
  </span>
</div>

<style>
  div > :global(*) {
    flex: auto;
  }

  span {
    display: flex;
    gap: 0.5rem;
  }

  select {
    flex: auto;
    width: 6.5rem;
  }
</style>
