<!-- A game on the home screen. The card is today's daily, and its corner is practice. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { gameName } from '../../../shared/i18n/phrases';
  import type { Standing } from '../../../shared/records/history';
  import { isPreset } from '../../../shared/rules/presets';
  import { termsOf } from '../../../shared/rules/terms';
  import { traitsOf } from '../../../shared/rules/traits';
  import { sampleWords, type Game } from '../../../shared/session/choices';
  import { tallyFor } from '../../../shared/session/deal';
  import { begunIn } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import Tile from '../board/Tile.svelte';
  import { emblemOf } from './emblems';

  const { game, standing }: { game: Game; standing?: Standing } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { id, spec, words } = $derived(game);
  const name = $derived(gameName({ game: id, name: game.name }, t));
  const hasDaily = $derived(!('list' in words));
  const length = $derived(sampleWords(words, app.view.lists).length);
  const terms = $derived(termsOf(spec, length));
  const isPractising = $derived(begunIn(app.view, tallyFor(game, 'practice')).length > 0);
  const state = $derived.by(() => {
    if (standing?.result) return standing.result.won ? 'won' : 'lost';
    const isBegun = hasDaily
      ? begunIn(app.view, tallyFor(game, 'daily')).some(({ day }) => day === app.view.today)
      : isPractising;
    return isBegun ? 'playing' : 'new';
  });
</script>

<li data-mood={traitsOf(spec).mood}>
  <button
    class="card"
    data-game={id}
    data-state={state}
    aria-current={id === app.view.game.id || undefined}
    onclick={() => app.send({ type: 'go', game, mode: 'daily' })}
  >
    <b>{name}</b>
    <span class="line muted">
      {isPreset(id)
        ? t.games[id].line(terms.rows ?? 0)
        : t.maker.summary(spec, hasDaily ? length : null, terms)}
    </span>
    <span class="emblem" aria-hidden="true">
      {#each emblemOf(spec) as tile, index (index)}<Tile {tile} />{/each}
    </span>
    <span class="foot">
      <span class="state">{t.home.states[state]}</span>
      {#if standing?.streak}
        <span
          class="streak"
          role="img"
          aria-label={t.home.streak(standing.streak)}
          title={t.home.streak(standing.streak)}
        >
          <Flame />{t.number(standing.streak)}
        </span>
      {/if}
    </span>
  </button>
  <span class="corner">
    {#if !isPreset(id)}
      <button
        class="button icon quiet"
        aria-label={t.home.edit(name)}
        title={t.home.edit(name)}
        onclick={() => app.send({ type: 'dialog', dialog: 'maker', subject: { game } })}
      >
        <Pencil />
      </button>
    {/if}
    {#if hasDaily}
      <button
        class={['button quiet', { begun: isPractising }]}
        data-practice={id}
        aria-label={t.home.practise(name)}
        onclick={() => app.send({ type: 'go', game, mode: 'practice' })}
      >
        {t.kinds.practice}
      </button>
    {/if}
  </span>
</li>

<style>
  li {
    --radius: 0.6rem;
    position: relative;
    display: grid;
  }

  .card {
    --tile: 1.15rem;
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    min-width: 0;
    padding: 0.6rem 0.75rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 0.9rem;
    background: var(--card);
    text-align: start;
  }

  .card[aria-current] {
    border-color: var(--edge);
  }

  .card:hover {
    border-color: var(--accent);
  }

  .emblem {
    display: flex;
    order: -1;
    gap: 0.12rem;
    margin-bottom: 0.15rem;
  }

  b {
    color: var(--accent);
    font-size: 1.08rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .line {
    flex: 1;
    font-size: 0.82rem;
    line-height: 1.15;
  }

  .foot,
  .streak {
    display: flex;
    gap: 0.15em;
    align-items: center;
    font-weight: 600;
  }

  .foot {
    gap: 0.5em;
    margin-top: 0.25rem;
    font-size: 0.76rem;
  }

  .corner {
    position: absolute;
    top: 0.25rem;
    right: 0.25rem;
    display: flex;
    color: var(--muted);
    font-size: 0.76rem;

    .button {
      min-width: 26px;
      min-height: 1.8rem;
      padding: 0 0.5em;
      font-weight: 500;
    }

    .begun {
      background: var(--present);
      color: var(--on-present);
    }
  }

  .state {
    padding: 0.08em 0.6em;
    border: 1px solid var(--line);
    border-radius: 1em;
  }

  [data-state='playing'] .state {
    background: var(--present);
    color: var(--on-present);
  }

  [data-state='won'] .state {
    background: var(--accent);
    color: var(--on-accent);
  }

  [data-state='lost'] .state {
    background: var(--absent);
    color: var(--on-absent);
  }
</style>
