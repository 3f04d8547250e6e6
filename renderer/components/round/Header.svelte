<!-- Which round this is, and the ways out of it. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { fullName, kindName, optionNames, wordsNames } from '../../../shared/i18n/phrases';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import CommandButton from '../ui/CommandButton.svelte';
  import MenuButton from '../ui/MenuButton.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const details = $derived(
    [
      kindName(round, t),
      ...wordsNames(round.words, t),
      ...optionNames(round.spec, t),
      ...(round.assisted ? [t.assisted] : []),
    ].join(' · '),
  );
  const isStale = $derived(round.kind === 'daily' && round.day < app.view.today);
</script>

<header>
  <div class="start">
    <CommandButton id="home" icon={LayoutGrid} look="quiet" />
    {#if round.terms.hints && !round.clock}<CommandButton
        id="round.hint"
        icon={Lightbulb}
        look="quiet"
      />{/if}
  </div>
  <hgroup>
    <h1>{fullName(round, t)}</h1>
    <p class="muted" title={details}>{details}</p>
  </hgroup>
  <div class="end">
    <CommandButton id="help.rules" icon={CircleQuestionMark} look="quiet" />
    <CommandButton id="history.statistics" icon={ChartColumn} look="quiet" />
    <MenuButton />
  </div>
  {#if isStale}
    <div class="offer"><CommandButton id="mode.daily">{t.result.newDaily}</CommandButton></div>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(max-content, 1fr) minmax(0, auto) minmax(max-content, 1fr);
    gap: 0 0.4rem;
    align-items: center;
    padding: clamp(0.3rem, 3vh - 0.9rem, 1.1rem) clamp(0.5rem, 2vw - 0.2rem, 1.4rem)
      clamp(0.3rem, 1.5vh - 0.3rem, 0.6rem);
  }

  hgroup {
    overflow-wrap: anywhere;
    text-align: center;
  }

  h1 {
    color: var(--accent);
    font-size: clamp(1.3rem, 3.2vmin, 1.55rem);
    font-weight: 750;
    line-height: 1.15;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: 0.82rem;
    line-height: 1.15;
  }

  .start,
  .end {
    display: flex;
    gap: clamp(0px, 1vw - 0.4rem, 0.4rem);
  }

  .end {
    justify-content: end;
  }

  .offer {
    grid-column: 1 / -1;
    justify-self: center;
    padding-top: 0.3rem;
    font-size: 0.9rem;
  }
</style>
