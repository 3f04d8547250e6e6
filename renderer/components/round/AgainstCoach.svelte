<!-- How the coach did on the same deal. -->
<script lang="ts">
  import { guessesOf, type FinishedRound } from '../../../shared/round/stored';
  import { isWin } from '../../../shared/rules/setup';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import { coachOn, hasPar } from '../../app/verdicts';
  import { reviewing } from '../../coach/reviews.svelte';

  const { record }: { record: FinishedRound } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { spec, result } = $derived(record);
  /** A run is as much typing as thinking, so it is not compared. */
  const isComparable = $derived(spec.clock !== 'run' && guessesOf(record).length > 0);
  /** It takes over the review's worker, rather than start another. */
  const coach = asked(async () => (isComparable && reviewing.isBegun ? coachOn(app, record) : null));
  const verdict = $derived.by(() => {
    if (!coach.value || !isWin(coach.value.outcome)) return 'lost';
    if (spec.goal === 'survive') return result.won ? 'matched' : 'survived';
    const over = result.won ? result.guesses - coach.value.guesses : Infinity;
    return over === 0 ? 'matched' : over < 0 ? 'beaten' : 'ahead';
  });
</script>

{#if coach.value}
  {const par = $derived(coach.value.guesses)}
  {#if hasPar(record)}
    <span data-par={par}>{t.result.againstPar(par, result.guesses - par)}</span>
  {:else}
    <span data-coach={verdict}>{t.result.coach[verdict](par)}</span>
  {/if}
{/if}
