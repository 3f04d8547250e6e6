<!-- News that stays at the top of the window until it is dismissed. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useApp } from '../app/context';

  const app = useApp();
</script>

<div role="alert">
  {#each app.messages.banners as { topic, isProblem, text } (topic)}
    <div class={['banner', { problem: isProblem }]} data-banner={topic}>
      <p>{text(app.t)}</p>
      <button class="button icon quiet" aria-label={app.t.close} onclick={() => app.messages.dismiss(topic)}>
        <X />
      </button>
    </div>
  {/each}
</div>

<style>
  .banner {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.2rem 0.5rem 0.2rem 1rem;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.92rem;
  }

  .problem {
    background: var(--danger);
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
    user-select: text;
  }

  button:focus-visible {
    outline-color: currentColor;
    outline-offset: -2px;
  }
</style>
