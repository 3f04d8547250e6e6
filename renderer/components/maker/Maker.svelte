<!-- Make your own game: set its parts, see what it becomes, and play, keep or send it. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { pick, random } from '../../../shared/basics/random';
  import { sentence } from '../../../shared/i18n/format';
  import { encodeCode } from '../../../shared/records/codes';
  import { LONGEST_NAME } from '../../../shared/records/saved';
  import { specOf } from '../../../shared/rules/spec';
  import { termsOf } from '../../../shared/rules/terms';
  import { traitsOf } from '../../../shared/rules/traits';
  import { everyGame } from '../../../shared/rules/variants';
  import { isSameGame, ownGameId, sampleWords, type Game } from '../../../shared/session/choices';
  import { problemPlaying } from '../../../shared/session/own-lists';
  import { LENGTHS } from '../../../shared/words/languages';
  import { useApp } from '../../app/context';
  import Dialog from '../dialogs/Dialog.svelte';
  import RulesText from '../dialogs/RulesText.svelte';
  import WordsSelect from '../ui/WordsSelect.svelte';
  import Choices from './Choices.svelte';
  import Model from './Model.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const first: Game = app.view.subject.game ?? app.view.game;
  let spec = $state.raw(first.spec);
  let words = $state.raw(first.words);
  let typedName = $state(first.name ?? '');
  let copied = $state('');

  const name = $derived(typedName.trim());
  const game = $derived({ id: ownGameId(spec), name, spec, words });
  const sample = $derived(sampleWords(words, app.view.lists));
  const terms = $derived(termsOf(spec, sample.length));
  const list = $derived(app.view.lists.find(({ id }) => 'list' in words && id === words.list));
  const problem = $derived(
    'list' in words ? (list ? problemPlaying(list, spec) : { code: 'list-gone' as const }) : null,
  );
  const code = $derived('list' in words ? null : encodeCode({ type: 'game', name, spec, ...words }));
  const { ownGames } = $derived(app.view.settings);
  const others = $derived(ownGames.filter((other) => !isSameGame(other, game)));
  const kept = $derived(ownGames.find((other) => isSameGame(other, game)));

  function surprise(): void {
    const next = random(app.ports.chance().seed, 'surprise');
    spec = specOf(pick(everyGame(), next));
    if ('language' in words) words = { ...words, length: pick(LENGTHS, next) };
  }

  function keep(games: typeof ownGames): void {
    app.send({ type: 'settings', change: { ownGames: games } });
  }

  /** Its rules are on this screen, so they need not be shown again. */
  function play(): void {
    const { learned } = app.view.settings;
    app.send({ type: 'settings', change: { learned: [...new Set([...learned, game.id])] } });
    app.send({ type: 'dialog', dialog: null });
    app.send({ type: 'go', game, mode: 'practice' });
  }

  async function send(text: string): Promise<void> {
    await app.request('copyText', text);
    copied = text;
  }
</script>

<Dialog title={t.maker.title} wide>
  <div class="maker">
    <div class="preview stack" data-mood={traitsOf(spec).mood}>
      <Model parts={spec} length={sample.length} />
      <p class="summary" aria-live="polite" data-summary>
        {t.maker.summary(spec, list ? null : sample.length, terms)}
      </p>
    </div>
    <div class="parts stack">
      <div class="row words">
        <WordsSelect {words} onpick={(chosen) => (words = chosen)} />
        <button class="button" onclick={surprise}><Dices />{t.maker.surprise}</button>
      </div>
      {#if problem}<p class="problem" role="alert">{sentence(t.launchProblems, problem)}</p>{/if}
      <Choices bind:spec />
    </div>
    <div class="rules stack" data-rules>
      <h3>{t.maker.rules}</h3>
      <RulesText {spec} {terms} words={sample} />
    </div>
  </div>
  <div class="row actions">
    <input
      aria-label={t.maker.name}
      placeholder={t.maker.namePrompt}
      maxlength={LONGEST_NAME}
      bind:value={typedName}
    />
    {#if kept?.name === name}
      <button class="button" onclick={() => keep(others)}>{t.maker.remove}</button>
    {:else}
      <button
        class="button"
        disabled={problem !== null}
        onclick={() =>
          keep(kept ? ownGames.map((other) => (other === kept ? game : other)) : [...others, game])}
      >
        {t.maker.keep}
      </button>
    {/if}
    {#if code}<button class="button" onclick={() => send(code)}>
        {copied === code ? t.maker.sent : t.maker.send}
      </button>{/if}
    <button class="button primary" disabled={problem !== null} onclick={play}>{t.maker.play}</button>
  </div>
</Dialog>

<style>
  .maker {
    display: grid;
    grid-template: 'preview' 'parts' 'rules' / minmax(0, 1fr);
    gap: 0.8rem 1.6rem;
  }

  .preview {
    position: sticky;
    top: -0.4rem;
    z-index: 2;
    grid-area: preview;
    gap: 0.3rem;
    padding: 0.6rem 0.8rem;
    border-radius: 0.8rem;
    background: var(--paper);
    box-shadow: 0 0 0 0.4rem var(--card);
    color: var(--ink);
  }

  .summary {
    display: grid;
    place-content: center;
    min-height: 2lh;
    color: var(--accent);
    font-size: 1.05rem;
    font-weight: 650;
    line-height: 1.2;
    text-align: center;
  }

  .parts {
    grid-area: parts;
  }

  .words {
    font-size: 0.9rem;

    > :global(*) {
      flex: auto;
    }
  }

  .problem {
    color: var(--danger);
  }

  .rules {
    grid-area: rules;
    container-type: inline-size;
  }

  .actions {
    position: sticky;
    bottom: -1.2rem;
    z-index: 2;
    gap: 0.35rem;
    margin-bottom: -1.2rem;
    padding: 0.6rem 0 0.8rem;
    border-top: 1px solid var(--line);
    background: var(--card);
    font-size: 0.9rem;
  }

  .actions > * {
    flex: auto;
  }

  .actions input {
    flex: 100 1 12rem;
  }

  @container (width > 44rem) {
    .maker {
      grid-template: 'parts preview' auto 'parts rules' 1fr / minmax(0, 1.15fr) minmax(0, 1fr);
    }
  }

  @media (height < 640px) and (width < 720px) {
    .preview {
      position: static;
    }
  }
</style>
