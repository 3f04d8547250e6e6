<!-- The rules of any game: a paragraph for each of its parts, and example rows made by the real marking. -->
<script lang="ts">
  import { rulesText } from '../../../shared/i18n/rules-text';
  import type { Spec } from '../../../shared/rules/spec';
  import type { Terms } from '../../../shared/rules/terms';
  import { traitsOf } from '../../../shared/rules/traits';
  import { examplesOf } from '../../../shared/view/examples';
  import { toCapitals } from '../../../shared/words/alphabet';
  import { alphabetOf, type Words } from '../../../shared/words/words';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import TileRow from '../board/TileRow.svelte';

  const { spec, terms, words }: { spec: Spec; terms: Terms; words: Words } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const traits = $derived(traitsOf(spec));
  const alphabet = $derived(alphabetOf(words));
  // Without the player's lists, so that no example is a word of one.
  const examples = asked(async () => {
    const [parts, lexicon] = [spec, app.ports.lexicon(words, [])];
    return examplesOf(parts, await lexicon);
  });
</script>

<div class="stack">
  {#each rulesText(spec, terms, words, t) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
</div>
<ul class="stack" data-mood={traits.mood} style:--length={words.length}>
  {#each examples.value ?? [] as { mark, tiles, slot } (mark)}
    <li>
      <TileRow
        tiles={tiles.map((tile, index) => (index === slot ? tile : { letter: tile.letter }))}
        round={{ alphabet, traits }}
      />
      <span>{t.help.legend[traits.marksAre][mark]?.(toCapitals(alphabet, tiles[slot].letter))}</span>
    </li>
  {/each}
</ul>
{#each [...spec.rules
    .filter((rule) => rule !== 'ambers-move')
    .map((id) => t.rules[id]), ...spec.modifiers.map((id) => t.modifiers[id])] as { name, line } (name)}
  <p><b>{name}.</b> {line}</p>
{/each}

<style>
  p,
  li {
    font-size: 0.95rem;
  }

  li {
    --tile: min(2.1rem, 42cqw / var(--length));
    display: flex;
    gap: 0.8rem;
    align-items: center;
    line-height: 1.2;
  }
</style>
