<!-- How a round ended, in a sign and a few words. -->
<script lang="ts">
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import PartyPopper from '@lucide/svelte/icons/party-popper';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { headline } from '../../../shared/i18n/phrases';
  import type { ResultView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';

  const SIGNS = { win: PartyPopper, escape: HeartPulse, loss: null };

  const { result, isRecord }: { result: ResultView; isRecord: boolean } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const Sign = $derived(isRecord ? Trophy : SIGNS[result.feeling]);
</script>

<div class={['headline', { won: result.won, isRecord }]}>
  {#if Sign}<span class="sign" data-sign><Sign /></span>{/if}
  <h2>{headline(result, t)}</h2>
  {#if result.feeling === 'escape'}<b class="close">{t.result.closeCall}</b>{/if}
  {#if result.score !== undefined}<b data-score={result.score}>{t.points(result.score)}</b>{/if}
</div>

<style>
  .headline {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: center;
    justify-content: center;
  }

  h2 {
    font-size: 1.25rem;
    line-height: 1.15;
  }

  .won :is(h2, .close) {
    color: var(--accent);
  }

  .sign {
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8rem;
  }

  .isRecord .sign {
    background: var(--gold);
    color: var(--on-gold);
  }

  @container style(--roomy: true) {
    .headline {
      flex-direction: column;
      gap: 0.15rem;
    }

    h2 {
      font-size: 1.6rem;
    }

    .sign {
      width: 2.1em;
      height: 2.1em;
      font-size: 1.3rem;
    }
  }
</style>
