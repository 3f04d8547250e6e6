<!-- A kept list, and when open what can be done with it. It never shows its words, which are the answers. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Link from '@lucide/svelte/icons/link';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { encodeCode, fitsInCode, linkTo } from '../../../shared/records/codes';
  import type { PresetId } from '../../../shared/rules/presets';
  import { listToText } from '../../../shared/words/lists/parser';
  import type { OwnList } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import { write } from './draft.svelte';
  import { factsOf, scriptName } from './facts';
  import PlayBar from './PlayBar.svelte';

  interface Props {
    list: OwnList;
    isOpen: boolean;
    onopen: () => void;
    onchange: (list: OwnList) => void;
    onplay: (game: PresetId) => void;
    onremove: () => void;
  }

  const { list, isOpen, onopen, onchange, onplay, onremove }: Props = $props();
  const app = useApp();
  const t = $derived(app.t.lists);
  let isAsking = $state(false);
  let note = $state<'copied' | 'tooLongForCode'>();

  function edit(): void {
    const { id, name, script, shuffled } = list;
    write({ id, name, script, shuffled, text: listToText(list) });
  }

  async function copy(dress = (code: string): string => code): Promise<void> {
    const fits = fitsInCode(list);
    if (fits) await app.request('copyText', dress(encodeCode({ type: 'list', list })));
    note = fits ? 'copied' : 'tooLongForCode';
  }

  async function exportFile(): Promise<void> {
    app.messages.transfer(await app.request('exportList', list));
  }
</script>

<li class={['stack', { isOpen }]} data-list>
  <button
    class="title"
    aria-expanded={isOpen}
    onclick={onopen}
    {@attach (title) => void (isOpen && !isAsking && title.focus())}
  >
    <strong>{list.name}</strong>
    <span class="muted">{[...factsOf(list, app.t), scriptName(list.script, app.t)].join(' · ')}</span>
  </button>
  {#if isOpen && isAsking}
    <p role="alert">{t.removeQuestion(list.name)}</p>
    <div class="row">
      <button class="button danger" data-confirm onclick={onremove}>{t.remove}</button>
      <button class="button" onclick={() => (isAsking = false)} {@attach (button) => button.focus()}>
        {t.cancel}
      </button>
    </div>
  {:else if isOpen}
    <PlayBar {list} {onplay} onshuffle={(shuffled) => onchange({ ...list, shuffled })} />
    <div class="row tools">
      <button class="button quiet" onclick={edit}><Pencil />{t.edit}</button>
      <button class="button quiet" onclick={() => copy()}><Copy />{t.copyCode}</button>
      <button class="button quiet" onclick={() => copy(linkTo)}><Link />{t.copyLink}</button>
      <button class="button quiet" onclick={exportFile}><Download />{t.exportFile}</button>
      <button
        class="button quiet icon"
        aria-label={t.remove}
        title={t.remove}
        onclick={() => (isAsking = true)}
      >
        <Trash />
      </button>
    </div>
    <p class={note ? 'muted' : 'unseen'} role="status">{note && t[note]}</p>
  {/if}
</li>

<style>
  li {
    padding: 0.7rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  .isOpen {
    border-color: var(--edge);
    background: var(--paper);
  }

  .title {
    display: grid;
    text-align: start;
  }

  strong {
    font-size: 1.1rem;
  }

  .tools {
    gap: 0;
    margin: 0 -0.4rem -0.3rem;
    font-size: 0.88rem;

    > :not(.icon) {
      padding: 0 0.45em;
    }

    > .icon {
      margin-inline-start: auto;
    }
  }

  .danger {
    background: var(--danger);
    color: var(--card);
  }
</style>
