<!-- Example rows made by the real marking: one for each mark, and the lie or the dodge of a game that has them. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { isLying, type Spec } from '../../../shared/rules/spec';
  import { traitsOf } from '../../../shared/rules/traits';
  import type { TileView } from '../../../shared/view/board';
  import { dodgeIn, lieIn } from '../../../shared/view/demonstrations';
  import { examplesOf } from '../../../shared/view/examples';
  import { toCapitals } from '../../../shared/words/alphabet';
  import type { Lexicon } from '../../../shared/words/lexicon';
  import { useApp } from '../../app/context';
  import TileRow from '../board/TileRow.svelte';

  const { spec, lexicon }: { spec: Spec; lexicon: Lexicon } = $props();
  const app = useApp();
  const say = $derived(app.t.help);
  const traits = $derived(traitsOf(spec));
  const alphabet = $derived(lexicon.alphabet);
  const examples = $derived(examplesOf(spec, lexicon));
  const lie = $derived(isLying(spec) && lieIn(examples));
  const dodge = $derived(spec.marks === 'evasive' && dodgeIn(lexicon));
  const capitals = (text: string): string => toCapitals(alphabet, text);
</script>

{#snippet example(tiles: TileView[], caption = '')}
  <p><TileRow {tiles} round={{ alphabet, traits }} /><span>{caption}</span></p>
{/snippet}

<div class="stack" data-mood={traits.mood} style:--length={lexicon.length}>
  {#each examples as { mark, tiles, slot } (mark)}
    {@render example(
      tiles.map((tile, index) => (index === slot ? tile : { letter: tile.letter })),
      say.legend[traits.marksAre][mark]?.(capitals(tiles[slot].letter)),
    )}
  {/each}
  {#if lie}
    <div class="stack trick" data-shows="lie">
      {@render example(lie.told, say.lieTold(capitals(lie.letter)))}
      {@render example(lie.exposed, say.lieExposed)}
    </div>
  {:else if dodge}
    <div class="stack trick" data-shows="dodge">
      {@render example(dodge.tiles, say.dodge(capitals(dodge.guess)))}
      <p class="word" lang={alphabet.locale}>
        {#each dodge.words as { spelling, isLeft } (spelling)}
          {#if isLeft}<b><Ghost />{spelling}</b>{:else}<s class="muted">{spelling}</s>{/if}
        {/each}
      </p>
    </div>
  {/if}
</div>

<style>
  p {
    --tile: min(2.1rem, 42cqw / var(--length));
    display: flex;
    gap: 0.8rem;
    align-items: center;
    font-size: 0.95rem;
    line-height: 1.2;
  }

  .trick {
    margin: 0.2rem -0.6rem 0;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .word {
    flex-wrap: wrap;
    gap: 0.1rem 0.7rem;
    font-size: 0.85rem;
  }

  s {
    font-weight: 400;
  }

  b {
    display: flex;
    gap: 0.15em;
    align-items: center;
    color: var(--accent);
  }
</style>
