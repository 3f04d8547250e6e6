<!-- Asks before a round is given up, and says what that costs. -->
<script lang="ts">
  import { tallyOf } from '../../../shared/records/history';
  import type { RoundView } from '../../../shared/view/round-view';
  import { tallyToday } from '../../../shared/view/view';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import Dialog from './Dialog.svelte';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const t = $derived(app.t.giveUp);
  const words = $derived(round.figures.words ?? 0);
  const hasStreak = $derived((round.kind === 'daily' || round.kind === 'practice') && words === 0);
  const standings = asked(() => app.request('standings', [tallyToday(app.view, tallyOf(round))]));
  const streak = $derived((hasStreak && standings.value?.[0].streak) || 0);
</script>

<Dialog title={t.title}>
  <p>
    {words > 0 ? t.run(words) : t.loss}
    {#if round.day > 0}{t.daily}{/if}
    {#if streak > 0}<b>{t.streak(streak)}</b>{/if}
    {#if round.stake}<b>{t.points(round.stake)}</b>{/if}
  </p>
  <div class="row">
    <!-- svelte-ignore a11y_autofocus (in a dialog it names the control that Enter presses) -->
    <button class="button primary" autofocus onclick={() => app.send({ type: 'dialog', dialog: null })}>
      {t.cancel}
    </button>
    <button class="button" data-confirm onclick={() => app.send({ type: 'give-up' })}>{t.confirm}</button>
  </div>
</Dialog>

<style>
  button {
    flex: 1;
  }
</style>
