<script lang="ts">
  import { decodeChallenge } from '../../../shared/challenge';
  import type { LaunchProblem } from '../../../shared/launch';
  import { useApp } from '../../app/context';
  import { lexicons } from '../../app/lexicons';
  import Dialog from './Dialog.svelte';
  import OneField from './OneField.svelte';

  const app = useApp();
  const t = $derived(app.t);

  function play(text: string): LaunchProblem | null {
    const challenge = decodeChallenge(text, lexicons);
    if (typeof challenge === 'string') return { code: challenge };
    app.open({ kind: 'challenge', ...challenge });
    return null;
  }
</script>

<Dialog title={t.kinds.challenge}>
  <OneField label={t.challenge.codeLabel} action={t.challenge.play} autofocus onsubmit={play} />
  {#if app.view.round?.result === null}<p class="muted">{t.challenge.codeLine}</p>{/if}
</Dialog>
