<!-- A row of buttons of which some are pressed. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    options: readonly T[];
    name: (option: T) => string;
    title?: (option: T) => string;
    isOn: (option: T) => boolean;
    /** It looks out of reach, but can still be pressed. */
    isDoubtful?: (option: T) => boolean;
    onpick: (option: T) => void;
  }

  const { label, options, name, title, isOn, isDoubtful, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option)}
    <button
      class={['option', { doubtful: isDoubtful?.(option) }]}
      aria-pressed={isOn(option)}
      title={title?.(option)}
      onclick={() => onpick(option)}
    >
      {name(option)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.15rem;
    padding: 0.18rem;
    border-radius: var(--radius);
    background: var(--key);
  }

  button {
    flex: auto;
    min-height: 1.95rem;
    padding: 0 0.5em;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.78);
    font-weight: 600;
  }

  .doubtful {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
</style>
