<!-- What a player can do once a round is over. -->
<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Share2 from '@lucide/svelte/icons/share-2';
  import Swords from '@lucide/svelte/icons/swords';
  import { useApp } from '../../app/context';
  import NextDaily from '../home/NextDaily.svelte';
  import CommandButton from '../ui/CommandButton.svelte';

  const { isToday }: { isToday: boolean } = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

<div class="steps">
  {#if isToday}
    <NextDaily />
  {:else}
    <CommandButton id="round.new" look="primary">{t.result.again}</CommandButton>
  {/if}
  <div class="pair">
    <CommandButton id="round.review">{t.commands.review}</CommandButton>
    <CommandButton id="round.share" icon={Share2}><span>{t.result.share}</span></CommandButton>
  </div>
  <div class="tools">
    {#if isToday}<CommandButton id="round.new" icon={RotateCcw} name={t.result.again} />{/if}
    <CommandButton id="round.share-picture" icon={Image} />
    <CommandButton id="challenge.make" icon={Swords} />
  </div>
</div>

<style>
  div {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
  }

  .steps > :global(.primary) {
    line-height: 1.05;
    white-space: normal;
  }

  @container (width < 24rem) {
    .steps {
      flex-wrap: wrap;
    }
  }

  /* Share is its icon alone. */
  @container (width < 34rem) {
    :global(.strip) > .steps {
      font-size: 0.8rem;

      .pair > :global(:last-child) {
        gap: 0;
        padding: 0;
      }

      span {
        font-size: 0;
      }
    }
  }

  @container style(--roomy: true) {
    div {
      gap: 0.4rem;
    }

    .steps {
      flex-flow: column;
      align-items: stretch;
      font-size: 0.92rem;
    }

    .pair :global(svg) {
      display: none;
    }

    :is(.pair, .tools) > :global(*) {
      flex: auto;
      padding: 0 0.3em;
    }
  }
</style>
