<!-- A list's name and words, read as they are typed. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { sentence } from '../../../shared/i18n/format';
  import { LONGEST_NAME } from '../../../shared/records/saved';
  import type { PresetId } from '../../../shared/rules/presets';
  import { isTooLarge, type ListProblem } from '../../../shared/words/lists/bytes';
  import { plainText } from '../../../shared/words/lists/entries';
  import { parseList } from '../../../shared/words/lists/parser';
  import type { OwnList } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import type { Draft } from './draft.svelte';
  import ListReport from './ListReport.svelte';
  import PlayBar from './PlayBar.svelte';

  interface Props {
    draft: Draft;
    /** With a game if it is to be played at once. */
    onfinish: (list: OwnList, game?: PresetId) => void;
    oncancel: () => void;
  }

  let { draft = $bindable(), onfinish, oncancel }: Props = $props();
  const app = useApp();
  const t = $derived(app.t.lists);
  const language = $derived(app.view.settings.language ?? 'en');
  const untitled = $derived(t.untitled(app.view.lists.length + 1));
  const parsed = $derived(parseList(draft.text, language, draft.script));
  const list = $derived({
    id: draft.id,
    name: plainText(draft.name, LONGEST_NAME) || untitled,
    script: parsed.script,
    entries: parsed.entries,
    shuffled: draft.shuffled,
  });
  let refusal = $state('');

  function refuse(problem: ListProblem): void {
    refusal = sentence(app.t.launchProblems, problem);
  }

  async function openFile(): Promise<void> {
    const file = await app.request('openList');
    if (!file) return;
    if ('problem' in file) return refuse(file.problem);
    refusal = '';
    draft = {
      ...draft,
      name: draft.name || plainText(file.name, LONGEST_NAME),
      text: file.text,
      script: undefined,
    };
  }

  /** Refused before the text area has to lay it out. */
  function checkPaste(event: ClipboardEvent): void {
    if (!isTooLarge(event.clipboardData?.getData('text').length ?? 0)) return;
    event.preventDefault();
    refusal = t.tooLarge;
  }
</script>

<div class="stack">
  <div class="row">
    {#if app.view.lists.length > 0}<button
        class="button icon quiet"
        aria-label={t.cancel}
        title={t.cancel}
        onclick={oncancel}
      >
        <ArrowLeft />
      </button>{/if}
    <input
      aria-label={t.name}
      placeholder={t.name}
      maxlength={LONGEST_NAME}
      autocomplete="off"
      bind:value={draft.name}
    />
    <button class="button" onclick={openFile}><FolderOpen />{t.openFile}</button>
  </div>
  <!-- svelte-ignore a11y_autofocus (in a dialog it names the control that gets the keyboard) -->
  <textarea
    aria-label={t.words}
    placeholder={t.example}
    spellcheck="false"
    autofocus
    bind:value={draft.text}
    oninput={() => (refusal = '')}
    onpaste={checkPaste}
    {@attach (area) => area.focus()}></textarea>
  <p class={refusal ? 'refusal' : 'unseen'} role="alert">{refusal}</p>
  {#if draft.text.trim()}<ListReport {list} {parsed} onscript={(script) => (draft.script = script)} />{/if}
</div>
<PlayBar
  {list}
  onshuffle={(shuffled) => (draft.shuffled = shuffled)}
  onplay={(game) => onfinish(list, game)}
  onsave={() => onfinish(list)}
/>

<style>
  input {
    flex: 1;
    font-weight: 600;
  }

  textarea {
    height: clamp(6rem, 100vh - 29rem, 15rem);

    &:placeholder-shown {
      min-height: 10rem;
    }
  }

  .refusal {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
