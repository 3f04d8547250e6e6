<!-- Stands in the boards' place while the clock is stopped. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { useApp } from '../../app/context';
  import CommandButton from '../ui/CommandButton.svelte';

  const app = useApp();
</script>

<div data-paused>
  <h2>{app.t.paused}</h2>
  <CommandButton id="round.pause" icon={Play} look="primary">{app.t.resume}</CommandButton>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 1rem;
    place-content: center;
    justify-items: center;
  }

  h2 {
    font-size: 1.9rem;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
</style>
