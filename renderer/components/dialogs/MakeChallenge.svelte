<script lang="ts">
  import { challengeOf, type Challenge } from '../../../shared/challenge';
  import { GAME_IDS } from '../../../shared/ids';
  import { readAnswers, type LaunchProblem } from '../../../shared/launch';
  import { optionsFor } from '../../../shared/session/settings';
  import { GAME_FACTS } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import { lexicons } from '../../app/lexicons';
  import { freshSeed } from '../../app/navigation';
  import GameSelect from '../ui/GameSelect.svelte';
  import ChallengeCode from './ChallengeCode.svelte';
  import Dialog from './Dialog.svelte';
  import OneField from './OneField.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const record = $derived(app.view.round?.result?.record);
  const games = GAME_IDS.filter((id) => GAME_FACTS[id].answerCount > 0);
  let game = $state(games.find((id) => id === app.view.settings.game) ?? games[0]);
  let own = $state.raw<Challenge | null>(null);

  function make(text: string): LaunchProblem | null {
    const { settings } = app.view;
    const language = settings.language ?? app.systemLanguage;
    const answers = readAnswers(text, game, language, lexicons(language));
    own = Array.isArray(answers)
      ? { language, game, answers, seed: freshSeed(), ...optionsFor(settings, game) }
      : null;
    return Array.isArray(answers) ? null : answers;
  }
</script>

<Dialog title={t.commands.challenge.replace('…', '')}>
  {#if record}
    <div class="stack">
      <h3>{t.challenge.thisRound}</h3>
      <p>{t.challenge.thisRoundLine}</p>
      <ChallengeCode challenge={challengeOf(record.setup)} />
    </div>
  {/if}
  <div class="stack">
    <h3>{t.challenge.ownWord}</h3>
    <GameSelect {games} bind:game />
    <OneField
      label={t.challenge.wordsLabel(GAME_FACTS[game].boards)}
      action={t.challenge.make}
      autofocus={!record}
      onsubmit={make}
    />
    {#if own?.game === game}<ChallengeCode challenge={own} />{/if}
  </div>
</Dialog>
