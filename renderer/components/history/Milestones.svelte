<!-- Every milestone, the latest earned first. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { sortedBy } from '../../../shared/basics/collections';
  import { MILESTONE_IDS } from '../../../shared/records/milestones';
  import { askedOfHistory } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';

  const app = useApp();
  const t = $derived(app.t);
  const earned = askedOfHistory(app, () => app.request('milestones'));
  const all = $derived(
    MILESTONE_IDS.map((id) => ({ id, at: earned.value?.find((own) => own.id === id)?.at })),
  );
</script>

{#if earned.value}
  <h3>{t.statistics.earned(earned.value.length, all.length)}</h3>
  <ul>
    {#each sortedBy(all, ({ at }) => -(at ?? -1)) as { id, at } (id)}
      <li data-milestone={id} data-earned={at !== undefined}>
        <span class="medal"><Award /></span>
        <span class="text">
          <b>{t.milestones[id].name}</b>
          <span class="muted">{t.milestones[id].line}</span>
          {#if at !== undefined}<small>{t.date(at, { dateStyle: 'medium' })}</small>{/if}
        </span>
      </li>
    {/each}
  </ul>
  <small class="muted">{t.statistics.earnedHelp}</small>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: 0.4rem;
    margin-top: -0.5rem;
  }

  li {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .medal {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.3rem;
    height: 2.3rem;
    border: 1px dashed var(--edge);
    border-radius: 50%;
    color: var(--edge);
  }

  .text {
    display: grid;
    font-size: 0.84rem;
    line-height: 1.2;
  }

  b {
    font-size: 0.98rem;
  }

  [data-earned='true'] {
    border-color: transparent;
    background: var(--paper);

    .medal {
      border: 0;
      background: var(--accent);
      color: var(--on-accent);
    }

    small {
      color: var(--accent);
      font-size: inherit;
    }
  }
</style>
