<!-- Takes the guesses and answers of a round from another game, and opens its review. -->
<script lang="ts">
  import { sentence } from '../../../shared/i18n/format';
  import { readTypedRound, type TypedProblem } from '../../../shared/session/replays';
  import { LANGUAGE_IDS, LANGUAGES } from '../../../shared/words/languages';
  import { useApp } from '../../app/context';
  import Dialog from '../dialogs/Dialog.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const typed = $state({
    answers: '',
    guesses: '',
    language: app.view.settings.language ?? app.systemLanguage,
    isHardMode: false,
  });
  let problem = $state.raw<TypedProblem | null>(null);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const round = await readTypedRound(typed, app.ports);
    if ('code' in round) return void (problem = round);
    app.send({ type: 'visit', round });
    app.run('round.review');
  }
</script>

<Dialog title={t.explore.elsewhere.title}>
  <form class="stack" onsubmit={submit} oninput={() => (problem = null)}>
    <p class="muted">{t.explore.elsewhere.line}</p>
    <label class="stack">
      {t.explore.elsewhere.guesses}
      <!-- svelte-ignore a11y_autofocus (in a dialog it names the control that gets the keyboard) -->
      <textarea rows="4" autofocus maxlength="5000" bind:value={typed.guesses}></textarea>
    </label>
    <label class="stack">
      {t.explore.elsewhere.answers}
      <input autocomplete="off" maxlength="1000" bind:value={typed.answers} />
    </label>
    <div class="row">
      <select aria-label={t.home.words} bind:value={typed.language}>
        {#each LANGUAGE_IDS as id (id)}<option value={id} lang={id}>{LANGUAGES[id].name}</option>{/each}
      </select>
      <label class="row">
        <input type="checkbox" bind:checked={typed.isHardMode} />{t.rules['keep-found'].name}
      </label>
    </div>
    <p class="problem" role="alert">{problem && sentence(t.explore.elsewhere.problems, problem)}</p>
    <button class="button primary">{t.commands.review}</button>
  </form>
</Dialog>

<style>
  label.stack {
    gap: 0.2rem;
  }

  label.stack > * {
    text-transform: uppercase;
  }

  [type='checkbox'] {
    width: 24px;
    min-height: 24px;
    accent-color: var(--accent);
  }

  .problem {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
