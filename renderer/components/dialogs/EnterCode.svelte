<!-- Opens a code that is typed or pasted. -->
<script lang="ts">
  import { decodeCode } from '../../../shared/records/codes';
  import type { LaunchProblem } from '../../../shared/records/launch-problem';
  import { useApp } from '../../app/context';
  import Dialog from './Dialog.svelte';
  import OneField from './OneField.svelte';

  const app = useApp();
  const t = $derived(app.t);

  function play(code: string): LaunchProblem | null {
    const contents = decodeCode(code);
    if (typeof contents === 'string') return { code: contents };
    app.send({ type: 'dialog', dialog: null });
    app.launch({ code });
    return null;
  }
</script>

<Dialog title={t.commands['enter-code'].replace('…', '')}>
  <OneField label={t.challenge.codeLabel} action={t.challenge.play} autofocus onsubmit={play} />
  {#if app.view.round?.result === null}<p class="muted">{t.challenge.codeLine}</p>{/if}
</Dialog>
