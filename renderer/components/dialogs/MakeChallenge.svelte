<!-- Sends a friend the finished round, or words of one's own. -->
<script lang="ts">
  import type { Challenge } from '../../../shared/records/codes/contents';
  import { challengeOf } from '../../../shared/records/codes';
  import type { LaunchProblem } from '../../../shared/records/launch-problem';
  import { isPreset } from '../../../shared/rules/presets';
  import { answersDealt } from '../../../shared/rules/terms';
  import { everyGameOf } from '../../../shared/session/choices';
  import { readAnswers } from '../../../shared/session/custom';
  import { wordsIn } from '../../../shared/words/words';
  import { useApp } from '../../app/context';
  import PlayerName from '../race/PlayerName.svelte';
  import CommandButton from '../ui/CommandButton.svelte';
  import GameSelect from '../ui/GameSelect.svelte';
  import ChallengeCode from './ChallengeCode.svelte';
  import Dialog from './Dialog.svelte';
  import OneField from './OneField.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const record = $derived(app.view.round?.result?.record);
  const games = everyGameOf(app.view.settings, app.view.game).filter(({ spec }) => answersDealt(spec) > 0);
  let id = $state((games.find((other) => other.id === app.view.game.id) ?? games[0]).id);
  const game = $derived(games.find((other) => other.id === id) ?? games[0]);
  let text = $state('');
  let made = $state.raw<{ text: string; id: string; challenge: Challenge } | null>(null);

  async function make(): Promise<LaunchProblem | null> {
    const language = app.view.settings.language ?? app.systemLanguage;
    const [typed, { name, spec }] = [text, game];
    const read = await readAnswers(typed.match(/[^\s,;]+/g) ?? [], game, language, app.ports);
    if ('code' in read) return read;
    const { seed } = app.ports.chance();
    const words = wordsIn(language, read.length);
    made = {
      text: typed,
      id,
      challenge: { game: isPreset(id) ? id : null, name, spec, words, seed, answers: read.answers },
    };
    return null;
  }

  // Once there is a code, it follows the field.
  let hasMade = false;
  $effect(() => {
    hasMade ||= made !== null;
    if ((made?.text !== text || made.id !== id) && hasMade) void make();
  });
</script>

<Dialog title={t.commands.challenge.replace('…', '')}>
  {#if record}
    <div class="stack">
      <h3>{t.challenge.thisRound}</h3>
      <p>{t.challenge.thisRoundLine}</p>
      <ChallengeCode challenge={challengeOf(record)} />
    </div>
    <div class="stack">
      <h3>{t.race.asRace}</h3>
      <p>{t.race.inviteLine}</p>
      <div class="row">
        <PlayerName />
        <CommandButton id="challenge.copy">{t.race.invite}</CommandButton>
      </div>
      <p class="muted" role="status">{app.messages.message}</p>
    </div>
  {/if}
  <div class="stack">
    <h3>{t.challenge.ownWord}</h3>
    <GameSelect {games} bind:id />
    <OneField
      label={t.challenge.wordsLabel(game.spec.boards)}
      action={t.challenge.make}
      autofocus={!record}
      isSecret
      bind:text
      onsubmit={make}
    />
    {#if made?.text === text && made.id === id}
      {const challenge = $derived(made.challenge)}
      <ChallengeCode {challenge}>
        <button
          class="button"
          onclick={() => app.send({ type: 'round', request: { kind: 'challenge', challenge } })}
        >
          {t.challenge.playHere}
        </button>
      </ChallengeCode>
    {/if}
  </div>
</Dialog>
