<!-- A challenge as a code, with the buttons that copy it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Challenge } from '../../../shared/records/codes/contents';
  import { encodeCode, linkTo } from '../../../shared/records/codes';
  import { useApp } from '../../app/context';

  const { challenge, children }: { challenge: Challenge; children?: Snippet } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const code = $derived(encodeCode({ type: 'challenge', challenge }));
  let copied = $state('');

  async function copy(text: string): Promise<void> {
    await app.request('copyText', text);
    copied = text;
  }
</script>

<output data-code>{code}</output>
<div class="row">
  <button class="button" onclick={() => copy(code)}>{t.challenge.copyCode}</button>
  <button class="button" onclick={() => copy(linkTo(code))}>{t.challenge.copyLink}</button>
  {@render children?.()}
  <span class="muted" role="status">{copied.endsWith(code) ? t.challenge.copied : ''}</span>
</div>

<style>
  output {
    padding: 0.7rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    font-family: 'JetBrains Mono', monospace;
    font-size: 0.95rem;
    text-align: center;
    max-height: 5.5lh;
    overflow: hidden;
    user-select: all;
  }
</style>
