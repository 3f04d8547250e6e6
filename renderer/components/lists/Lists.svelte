<!-- A player's own lists: those that are kept, or the one being written. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { PresetId } from '../../../shared/rules/presets';
  import type { OwnList } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import Dialog from '../dialogs/Dialog.svelte';
  import { write, writing } from './draft.svelte';
  import ListCard from './ListCard.svelte';
  import ListEditor from './ListEditor.svelte';

  const { incoming }: { incoming?: { name: string; text: string } } = $props();
  const app = useApp();
  const { lists, settings } = $derived(app.view);
  const t = $derived(app.t.lists);
  let picked = $state<string>();
  const open = $derived(lists.find(({ id }) => id === (picked ?? settings.list)) ?? lists.at(0));

  if (!writing.draft?.text) writing.draft = null;
  $effect.pre(() => {
    if (incoming) untrack(() => write(incoming));
  });
  $effect.pre(() => {
    if (lists.length === 0 && !writing.draft) write();
  });

  function keep(list: OwnList): void {
    const index = lists.findIndex(({ id }) => id === list.id);
    app.send({ type: 'lists', lists: index < 0 ? [list, ...lists] : lists.with(index, list) });
    picked = list.id;
  }

  function play({ id }: OwnList, game: PresetId): void {
    app.send({ type: 'play-list', list: id, game });
  }

  function finish(list: OwnList, game?: PresetId): void {
    keep(list);
    writing.draft = null;
    if (game) play(list, game);
  }
</script>

<Dialog title={t.title}>
  {#if writing.draft}
    {#key writing.draft.id}
      <ListEditor bind:draft={writing.draft} onfinish={finish} oncancel={() => (writing.draft = null)} />
    {/key}
  {:else}
    <ul class="stack">
      {#each lists as list (list.id)}
        <ListCard
          {list}
          isOpen={list === open}
          onopen={() => (picked = list.id)}
          onchange={keep}
          onplay={(game) => play(list, game)}
          onremove={() => app.send({ type: 'lists', lists: lists.filter((other) => other !== list) })}
        />
      {/each}
    </ul>
    <button class="button" onclick={() => write()}><Plus />{t.add}</button>
  {/if}
</Dialog>
