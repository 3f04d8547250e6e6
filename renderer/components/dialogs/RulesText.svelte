<!-- The rules of any game: its aim, examples, and a paragraph for each of its other parts. -->
<script lang="ts">
  import { rulesText } from '../../../shared/i18n/rules-text';
  import type { Spec } from '../../../shared/rules/spec';
  import type { Terms } from '../../../shared/rules/terms';
  import type { Words } from '../../../shared/words/words';
  import { asked } from '../../app/asked.svelte';
  import { useApp } from '../../app/context';
  import Examples from './Examples.svelte';

  const { spec, terms, words }: { spec: Spec; terms: Terms; words: Words } = $props();
  const app = useApp();
  const t = $derived(app.t);
  const [aim, ...parts] = $derived(rulesText(spec, terms, words, t));
  const options = $derived([
    ...spec.rules.filter((rule) => rule !== 'ambers-move').map((id) => t.rules[id]),
    ...spec.modifiers.map((id) => t.modifiers[id]),
  ]);
  // Without the player's lists, so that no example is a word of one.
  const lexicon = asked(() => app.ports.lexicon(words, []));
</script>

<div class="stack">
  <p>{aim}</p>
  {#if lexicon.value}<Examples {spec} lexicon={lexicon.value} />{/if}
  {#each parts as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  {#each options as { name, line } (name)}<p><b>{name}.</b> {line}</p>{/each}
</div>

<style>
  div {
    gap: 0.8rem;
    font-size: 0.95rem;
  }
</style>
