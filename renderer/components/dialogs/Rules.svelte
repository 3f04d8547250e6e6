<!-- How to play the game in view. -->
<script lang="ts">
  import { gameName } from '../../../shared/i18n/phrases';
  import { offeredOptions } from '../../../shared/rules/spec';
  import { termsOf } from '../../../shared/rules/terms';
  import { twistOf } from '../../../shared/rules/twists';
  import { sampleWords } from '../../../shared/session/choices';
  import { useApp } from '../../app/context';
  import Dialog from './Dialog.svelte';
  import RulesText from './RulesText.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const { game, round, lists } = $derived(app.view);
  const spec = $derived(round?.spec ?? game.spec);
  const words = $derived(round?.words ?? sampleWords(game.words, lists));
  const twist = $derived(twistOf(game.id, spec));
  const name = $derived(twist ? t.twists[twist].name : gameName({ game: game.id, name: game.name }, t));
  const others = $derived(round?.hasOwnOptions || twist ? [] : offeredOptions(spec).rules);
</script>

<Dialog title={t.titled(t.commands.rules, name)}>
  {#if twist}<p><b>{t.twists[twist].line}</b></p>{/if}
  <RulesText {spec} {words} terms={round?.terms ?? termsOf(spec, words.length)} />
  {#if others.length > 0}
    <details>
      <summary>{t.help.options}</summary>
      {#each others as rule (rule)}
        <p><b>{t.rules[rule].name}.</b> {t.rules[rule].line}</p>
      {/each}
    </details>
  {/if}
  <!-- svelte-ignore a11y_autofocus (in a dialog it names the control that Enter presses) -->
  <button class="button primary" autofocus onclick={() => app.send({ type: 'dialog', dialog: null })}>
    {round ? t.help.start : t.close}
  </button>
</Dialog>

<style>
  details {
    font-size: 0.95rem;
  }

  summary {
    min-height: 24px;
    color: var(--muted);
    cursor: pointer;
  }

  details p {
    margin-top: 0.4rem;
  }

  button {
    position: sticky;
    bottom: 0;
    box-shadow: 0 0.5rem 0 0.8rem var(--card);
  }
</style>
