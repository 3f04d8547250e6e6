<!-- The main button of a sitting: the day's next daily, and after the last its summary. -->
<script lang="ts">
  import { gameName, wordsNames } from '../../../shared/i18n/phrases';
  import { sampleWords, type Game } from '../../../shared/session/choices';
  import { useApp } from '../../app/context';
  import { followDay } from '../../app/day.svelte';
  import CommandButton from '../ui/CommandButton.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const day = followDay(app);
  const next = $derived(day.left?.at(0));
  const isFirst = $derived(!app.view.round && day.left?.length === day.games.length);
  const nameOf = ({ id, name, words }: Game): string =>
    [
      gameName({ game: id, name }, t),
      ...(day.games.filter((other) => other.id === id).length > 1
        ? wordsNames(sampleWords(words, []), t)
        : []),
    ].join(' · ');
</script>

{#if next}
  <button
    class="button primary"
    data-next={next.id}
    onclick={() => app.send({ type: 'go', game: next, mode: 'daily' })}
  >
    {t.today[isFirst ? 'start' : 'next'](nameOf(next))}
  </button>
{:else if day.left}
  <CommandButton id="day.summary" look="primary">{t.today.summary}</CommandButton>
{/if}

<style>
  button {
    line-height: 1.05;
    white-space: normal;
  }
</style>
