<!-- A count of answers, which is a button wherever it can be opened to its words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { board, onopen, children }: { board: number; onopen?: (board: number) => void; children: Snippet } =
    $props();
</script>

{#if onopen}
  <button onclick={() => onopen(board)}>{@render children()}</button>
{:else}
  {@render children()}
{/if}

<style>
  button {
    min-width: 24px;
    min-height: 24px;
    text-align: inherit;
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 0.2em;
  }
</style>
