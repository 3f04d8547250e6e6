<!-- A game on the home screen. The card is today's daily; practice and a place in the day are actions on it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Star from '@lucide/svelte/icons/star';
  import { briefScore } from '../../../shared/i18n/day-summary';
  import { fullName, wordsNames } from '../../../shared/i18n/phrases';
  import type { Standing } from '../../../shared/records/history';
  import { isPreset } from '../../../shared/rules/presets';
  import { termsOf } from '../../../shared/rules/terms';
  import { traitsOf } from '../../../shared/rules/traits';
  import { twistOf } from '../../../shared/rules/twists';
  import { sampleWords, type Game } from '../../../shared/session/choices';
  import { tallyFor } from '../../../shared/session/deal';
  import { begunIn } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import Tile from '../board/Tile.svelte';
  import { emblemOf } from './emblems';
  import Streak from './Streak.svelte';

  interface Props {
    game: Game;
    standing?: Standing;
    isInDay?: boolean;
    onstar: (game: Game) => void;
  }

  const { game, standing, isInDay = false, onstar }: Props = $props();
  const app = useApp();
  const t = $derived(app.t);
  const { id, spec } = $derived(game);
  const words = $derived(sampleWords(game.words, app.view.lists));
  const hasDaily = $derived(!('list' in game.words));
  const name = $derived(fullName({ game: id, name: game.name, spec }, t));
  const terms = $derived(termsOf(spec, words.length));
  const line = $derived.by(() => {
    const twist = twistOf(id, spec);
    if (twist) return t.twists[twist].line;
    return isPreset(id)
      ? t.games[id].line(terms.rows ?? 0)
      : t.maker.summary(spec, hasDaily ? words.length : null, terms);
  });
  const tags = $derived(isInDay ? wordsNames(words, t) : []);
  const label = $derived([name, ...tags].join(', '));
  const isPractising = $derived(begunIn(app.view, tallyFor(game, 'practice')).length > 0);
  const state = $derived.by(() => {
    if (standing?.result) return standing.result.won ? 'won' : 'lost';
    const isBegun = hasDaily
      ? begunIn(app.view, tallyFor(game, 'daily')).some(({ day }) => day === app.view.today)
      : isPractising;
    return isBegun ? 'playing' : 'new';
  });
  /** Surviving is told by its outcome alone. */
  const status = $derived.by(() => {
    if (!standing?.result) return t.home.states[state];
    const score = briefScore(standing.result, spec, terms.rows, t);
    return traitsOf(spec).measure === 'win' ? `${t.home.states[state]} ${score}` : score;
  });
</script>

<li class={{ isInDay }} data-mood={traitsOf(spec).mood}>
  <button
    class="card"
    data-game={id}
    data-state={state}
    aria-current={id === app.view.game.id || undefined}
    onclick={() => app.send({ type: 'go', game, mode: 'daily' })}
  >
    <span class="emblem" aria-hidden="true">
      {#each emblemOf(spec) as tile, index (index)}<Tile {tile} />{/each}
    </span>
    <span class="name"><b>{name}</b> <small class="muted">{tags.join(' · ')}</small></span>
    <span class="line muted">{line}</span>
    <span class="foot">
      <span class={state === 'new' && !isInDay ? 'unseen' : 'state'} data-mood="calm">{status}</span>
      <Streak streak={standing?.streak ?? 0} />
    </span>
  </button>
  <span class="actions">
    {#if !isPreset(id)}
      <button
        class="button icon quiet"
        aria-label={t.home.edit(label)}
        title={t.home.edit(label)}
        onclick={() => app.send({ type: 'dialog', dialog: 'maker', subject: { game } })}
      >
        <Pencil />
      </button>
    {/if}
    {#if hasDaily}
      <button
        class={['button quiet', { begun: isPractising }]}
        data-practice={id}
        aria-label={t.home.practise(label)}
        onclick={() => app.send({ type: 'go', game, mode: 'practice' })}
      >
        {t.kinds.practice}
      </button>
      <button
        class="button icon quiet"
        data-star={id}
        aria-pressed={isInDay}
        aria-label={t.today.pin(label)}
        title={t.today.pin(label)}
        onclick={() => onstar(game)}
      >
        <Star />
      </button>
    {/if}
  </span>
</li>

<style>
  li {
    --radius: 0.6rem;
    --tile: 1rem;
    position: relative;
    display: grid;
  }

  .card {
    display: grid;
    grid-template: 1.3rem auto 1fr auto / minmax(0, 1fr);
    gap: 0.1rem;
    min-width: 0;
    padding: 0.5rem 0.7rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 0.9rem;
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
    gap: 0.12rem;
    align-items: center;
  }

  .name {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--accent);
  }

  .line {
    font-size: 0.82rem;
    line-height: 1.15;
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: center;
    font-size: 0.78rem;
    font-weight: 600;
  }

  .actions {
    position: absolute;
    top: 0.25rem;
    right: 0.25rem;
    display: flex;
    color: var(--muted);
    font-size: 0.76rem;

    .button {
      min-width: 26px;
      min-height: 1.8rem;
      padding: 0 0.4em;
      font-weight: 500;
    }

    .begun {
      background: var(--present);
      color: var(--on-present);
    }
  }

  [aria-pressed='true'] :global(svg) {
    fill: currentColor;
  }

  .state {
    margin-top: 0.2rem;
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

  .isInDay .card {
    background: var(--card);
    box-shadow: 0 0.15rem 0.6rem -0.35rem var(--shade);
  }

  @media (width >= 540px) {
    .isInDay {
      --tile: 1.5rem;

      .card {
        grid-template-rows: 2rem auto 1fr auto;
        gap: 0.25rem;
        padding: 0.7rem 0.9rem 0.8rem;
      }

      b {
        font-size: 1.25rem;
      }

      .line,
      .foot {
        font-size: 0.88rem;
      }

      .actions {
        top: 0.75rem;
        right: 0.4rem;
      }
    }
  }
</style>
