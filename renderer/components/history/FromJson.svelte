<!-- Reads another game's figures from JSON that is pasted or opened. -->
<script lang="ts">
  import { sentence } from '../../../shared/i18n/format';
  import type { BalanceFigures } from '../../../shared/records/balance';
  import { LONGEST_STATISTICS, readOtherGame } from '../../../shared/records/other-games';
  import { useApp } from '../../app/context';

  const { bars, onread }: { bars: number; onread: (figures: BalanceFigures) => void } = $props();
  const app = useApp();
  const t = $derived(app.t);
  let text = $state('');
  let picker: HTMLInputElement;
  const { figures, problem } = $derived(text.trim() === '' ? {} : readOtherGame(text, bars));
  $effect(() => figures && onread(figures));

  async function open(): Promise<void> {
    text = (await picker.files?.item(0)?.slice(0, LONGEST_STATISTICS).text()) ?? text;
    picker.value = '';
  }
</script>

<details>
  <summary>{t.bring.json}</summary>
  <div class="row">
    <input aria-label={t.bring.paste} placeholder={t.bring.paste} spellcheck="false" bind:value={text} />
    <button class="button" onclick={() => picker.click()}>{t.bring.open}</button>
    <input type="file" accept=".json,.txt" hidden bind:this={picker} onchange={open} />
  </div>
  <p role="alert">{problem ? sentence(t.bring.problems, problem) : ''}</p>
</details>

<style>
  details {
    margin-block: -0.3rem;
    font-size: 0.9rem;
  }

  summary {
    min-height: 24px;
    color: var(--muted);
    cursor: pointer;
  }

  input {
    flex: 1 1 8rem;
  }

  p {
    margin-top: 0.3rem;
    color: var(--danger);
  }
</style>
