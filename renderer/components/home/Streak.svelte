<!-- A streak as a flame and a number. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { useApp } from '../../app/context';

  const { streak }: { streak: number } = $props();
  const app = useApp();
  const label = $derived(app.t.home.streak(streak));
</script>

{#if streak > 0}<span role="img" aria-label={label} title={label}><Flame />{app.t.number(streak)}</span>{/if}

<style>
  span {
    display: flex;
    gap: 0.1em;
    align-items: center;
    color: var(--warning);
    font-size: 0.85rem;
    font-weight: 600;
  }
</style>
