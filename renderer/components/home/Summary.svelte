<!-- Every daily finished today, ready to be copied. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Image from '@lucide/svelte/icons/image';
  import { askedOfHistory } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import { askDay, followDay } from '../../app/day.svelte';
  import Tile from '../board/Tile.svelte';
  import Dialog from '../dialogs/Dialog.svelte';
  import Countdown from '../round/Countdown.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import Streak from './Streak.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const day = followDay(app);
  const card = askedOfHistory(app, () => askDay(app));
  const verdict = $derived.by(() => {
    const wins = card.value?.entries.filter(({ won }) => won).length;
    if (day.left?.length !== 0) return 'open';
    return wins === 0 ? 'none' : wins === card.value?.entries.length ? 'all' : 'some';
  });
</script>

<Dialog title={t.commands.summary}>
  {#if card.value?.entries.length === 0}
    <p class="muted">{t.today.nothing}</p>
  {:else if card.value}
    <div class="verdict">
      <b>{t.today.verdicts[verdict]}</b>
      <span class="muted">{card.value.title} · {card.value.score}</span>
    </div>
    <ul data-summary data-mood="calm">
      {#each card.value.entries as { name, score, won, notes, streak }, index (index)}
        <li>
          <Tile
            tile={{ letter: '', mark: won ? 'correct' : 'absent' }}
            label={t.home.states[won ? 'won' : 'lost']}
          />
          <span class="name">{name}<small class="muted">{notes.join(' · ')}</small></span>
          <Streak {streak} />
          <b>{score}</b>
        </li>
      {/each}
    </ul>
    <div class="row">
      <CommandButton id="day.share" icon={Copy} look="primary">{t.today.copy}</CommandButton>
      <CommandButton id="day.share-picture" icon={Image}>{t.today.picture}</CommandButton>
    </div>
    <p class="foot muted" role="status">
      {#if app.messages.message}<b>{app.messages.message}</b>{:else}<span aria-live="off">
          <Countdown day={app.view.today + 1} />
        </span>{/if}
    </p>
  {/if}
</Dialog>

<style>
  .verdict {
    display: grid;
    text-align: center;

    b {
      color: var(--accent);
      font-size: 1.8rem;
      line-height: 1.15;
    }
  }

  ul {
    --tile: 1.5rem;
    display: grid;
    gap: 0.3rem;
  }

  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    min-height: 2.9rem;
    padding: 0.3rem 0.8rem;
    border-radius: var(--radius);
    background: var(--paper);

    b {
      min-width: 2rem;
      text-align: end;
    }
  }

  .name {
    display: grid;
    flex: 1;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 400;
  }

  .row > :global(*) {
    flex: 1;
  }

  .foot {
    margin-top: -0.4rem;
    font-size: 0.88rem;
    text-align: center;
  }
</style>
