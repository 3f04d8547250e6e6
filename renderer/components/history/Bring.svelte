<!-- Takes a player's figures from another game, as the opening balance of one of ours. -->
<script lang="ts">
  import { isOneOf, range, sum } from '../../../shared/basics/collections';
  import { sentence } from '../../../shared/i18n/format';
  import {
    BALANCE_GAMES,
    barCount,
    problemsWith,
    type Balance,
    type BalanceFigures,
  } from '../../../shared/records/balance';
  import { readCount } from '../../../shared/records/other-games';
  import { choiceId, presetGame, sampleWords } from '../../../shared/session/choices';
  import { tallyFor } from '../../../shared/session/deal';
  import { tallyToday } from '../../../shared/view/view';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import Dialog from '../dialogs/Dialog.svelte';
  import GameSelect from '../ui/GameSelect.svelte';
  import WordsSelect from '../ui/WordsSelect.svelte';
  import FromJson from './FromJson.svelte';

  const TOTALS = [
    ['played', 'played'],
    ['streak', 'currentStreak'],
    ['longest', 'longestStreak'],
  ] as const;

  const app = useApp();
  const t = $derived(app.t);
  const { settings, subject, game: inView } = app.view;
  const first = subject.game ?? inView;
  const games = BALANCE_GAMES.map((game) => presetGame(settings, game));
  let id = $state(isOneOf(BALANCE_GAMES, subject.game?.id) ? subject.game.id : 'classic');
  let words = $state.raw(
    'list' in first.words ? { language: settings.language ?? 'en', length: settings.length } : first.words,
  );
  const game = $derived(presetGame(settings, id, words));
  const length = $derived(sampleWords(words, []).length);
  const size = $derived(barCount(id, length));

  const typed = $state({ played: '', streak: '', longest: '', bars: [] as string[] });
  let hasTried = $state(false);
  const bars = $derived(range(size).map((bar) => typed.bars.at(bar) ?? ''));
  const figures = $derived.by((): BalanceFigures => {
    const [played, streak, longest, ...counts] = [typed.played, typed.streak, typed.longest, ...bars].map(
      (text) => readCount(text) ?? 0,
    );
    return { played, streak, longest, bars: counts };
  });
  const problems = $derived.by(() => {
    const value = [typed.played, typed.streak, typed.longest, ...bars].find(
      (text) => readCount(text) === null,
    );
    return value === undefined ? problemsWith(figures) : [{ code: 'not-a-count', value } as const];
  });

  function fill({ played, streak, longest, bars: counts }: BalanceFigures): void {
    Object.assign(typed, {
      played: `${played}`,
      streak: `${streak}`,
      longest: `${longest}`,
      bars: counts.map(String),
    });
  }

  const known = asked(() =>
    app.request('statistics', { ...tallyToday(app.view, tallyFor(game, 'daily')), parts: game.spec, length }),
  );
  const balance = $derived(known.value?.balance);
  $effect(() => balance && fill(balance));

  async function settle(name: 'keepBalance' | 'removeBalance', which: Balance): Promise<void> {
    await app.request(name, which);
    app.send({ type: 'dialog', dialog: 'statistics', subject: { game } });
  }

  /** Mending a figure does not bring an ended streak back, so a balance keeps its days while its streak stands. */
  function keep(event: SubmitEvent): void {
    event.preventDefault();
    hasTried = true;
    if (problems.length > 0 || !known.value) return;
    const { today } = app.view;
    const { day, from } =
      balance?.streak === figures.streak
        ? balance
        : { day: today, from: today in known.value.days ? today + 1 : today };
    void settle('keepBalance', { ...figures, game: id, words: choiceId(words), day, from });
  }
</script>

<Dialog title={t.bring.title}>
  <p class="muted">{t.bring.line}</p>
  <div class="row">
    <GameSelect {games} bind:id />
    <WordsSelect {words} hasLists={false} onpick={(choice) => 'list' in choice || (words = choice)} />
  </div>
  <FromJson bars={size} onread={fill} />
  <form class="stack" onsubmit={keep}>
    <div class="fields">
      {#each TOTALS as [field, label] (field)}
        <label>
          {t.statistics[label]}<input
            name={field}
            inputmode="numeric"
            maxlength="12"
            placeholder="0"
            bind:value={typed[field]}
          />
        </label>
      {/each}
    </div>
    <fieldset>
      <legend>{t.statistics.distribution.win}</legend>
      <div class="fields">
        {#each bars as text, bar (bar)}
          {const guesses = $derived(game.spec.boards + bar)}
          <label>
            {guesses}
            <input
              name="in-{guesses}"
              aria-label={t.guesses(guesses)}
              inputmode="numeric"
              maxlength="12"
              placeholder="0"
              bind:value={() => text, (value) => (typed.bars = bars.with(bar, value))}
            />
          </label>
        {/each}
      </div>
    </fieldset>
    <div role="alert">
      {#each hasTried ? problems : [] as problem (problem.code)}<p class="problem">
          {sentence(t.bring.problems, problem)}
        </p>{/each}
    </div>
    <div class="row end">
      <span class="muted">
        {#if problems.length === 0}{t.bring.total(sum(figures.bars), figures.played - sum(figures.bars))}{/if}
      </span>
      {#if balance}
        <button type="button" class="button" onclick={() => settle('removeBalance', balance)}>
          {t.bring.remove}
        </button>
      {/if}
      <button class="button primary">{balance ? t.bring.replace : t.bring.keep}</button>
    </div>
  </form>
</Dialog>

<style>
  p,
  span {
    font-size: 0.9rem;
  }

  .row > :global(select) {
    flex: auto;
  }

  .end span {
    flex: auto;
  }

  .fields {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.35rem;
    align-items: end;
  }

  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  label,
  legend {
    display: grid;
    gap: 0.15rem;
    padding: 0;
    font-size: 0.85rem;
    font-weight: 600;
    text-align: center;
  }

  fieldset label {
    color: var(--muted);
  }

  input {
    padding: 0 0.2rem;
    color: var(--ink);
    font-size: 1.05rem;
    text-align: center;
  }

  .problem {
    color: var(--danger);
  }
</style>
