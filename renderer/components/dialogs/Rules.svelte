<script lang="ts">
  import { RULE_IDS } from '../../../shared/ids';
  import { optionsFor } from '../../../shared/session/settings';
  import { examplesOf } from '../../../shared/view/examples';
  import { GAME_FACTS } from '../../../shared/view/view';
  import { useApp } from '../../app/context';
  import { lexicons } from '../../app/lexicons';
  import TileRow from '../board/TileRow.svelte';
  import Dialog from './Dialog.svelte';

  const app = useApp();
  const t = $derived(app.t);
  const { settings, round } = $derived(app.view);
  const { game, language } = $derived(settings);
  const facts = $derived(GAME_FACTS[game]);
  const legend = $derived(facts.mood === 'trap' ? t.help.trapLegend : t.help.legend);
  const examples = $derived(
    examplesOf(game, lexicons(language ?? app.systemLanguage), t.help.example.answer, t.help.example.guesses),
  );
  const rules = $derived(RULE_IDS.filter((rule) => rule in facts.rules));
  const { modifiers } = $derived(round ?? optionsFor(settings, game));
</script>

<Dialog title="{t.commands.rules}: {t.games[game].name}">
  <div class="stack">
    {#each t.games[game].how as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  </div>
  <ul class="stack" data-mood={facts.mood}>
    {#each examples as { mark, tiles, slot } (mark)}
      <li>
        <TileRow
          tiles={tiles.map((tile, index) => (index === slot ? tile : { letter: tile.letter }))}
          {facts}
        />
        <span>{legend[mark]?.(tiles[slot].letter.toUpperCase())}</span>
      </li>
    {/each}
  </ul>
  {#if t.help.accents}<p>{t.help.accents}</p>{/if}
  {#each modifiers as id (id)}
    <p><b>{t.modifiers[id].name}.</b> {t.modifiers[id].line}</p>
  {/each}
  {#if rules.length > 0}
    <details>
      <summary>{t.help.options}</summary>
      {#each rules as rule (rule)}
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
  p,
  li,
  summary {
    font-size: 0.95rem;
  }

  li {
    --tile: clamp(1.5rem, 7cqw, 2.1rem);
    display: flex;
    gap: 0.8rem;
    align-items: center;
    line-height: 1.2;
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
