<!-- The small print of a result: how close it was, the coach, the lies and the next daily. -->
<script lang="ts">
  import type { ResultView, RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import AgainstCoach from './AgainstCoach.svelte';
  import Countdown from './Countdown.svelte';

  const { round, result, isToday }: { round: RoundView; result: ResultView; isToday: boolean } = $props();
  const app = useApp();
  const say = $derived(app.t.result);
  const { narrowest, takeBacksUsed } = $derived(round.figures);
  const { outcome, record, lies } = $derived(result);
</script>

<p class="muted">
  {#if outcome === 'cornered'}<span>{say.cornered}</span>{/if}
  {#if narrowest !== undefined && outcome !== 'cornered'}<span>{say.narrowest(narrowest)}</span>{/if}
  {#if takeBacksUsed !== undefined}<span>{say.takeBacks(takeBacksUsed)}.</span>{/if}
  {#if lies.told > 0}<span>{say.liesCaught(lies.caught, lies.told)}. {say.liesMarked}</span>{/if}
  {#if !app.view.ghost}<AgainstCoach {record} />{/if}
  {#if isToday}<Countdown day={round.day + 1} />{/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    justify-content: center;
    font-size: 0.82rem;
  }
</style>
