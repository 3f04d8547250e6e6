<!-- A button for an entry of the command table. With an icon and no content, it shows the icon alone. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import { commandFor, isEnabled, type CommandId } from '../../../shared/desktop/commands';
  import { useApp } from '../../app/context';

  interface Props {
    id: CommandId;
    icon?: Component;
    look?: 'primary' | 'quiet';
    /** For an icon alone, in place of the command's label. */
    name?: string;
    children?: Snippet;
  }

  const { id, icon: Icon, look, name, children }: Props = $props();
  const app = useApp();
  const label = $derived(children ? undefined : (name ?? commandFor(id).label(app.t)));
</script>

<button
  class={['button', look, !children && 'icon']}
  data-command={id}
  aria-label={label}
  title={label}
  disabled={!isEnabled(id, app.view)}
  onclick={() => app.run(id)}
>
  {#if Icon}<Icon />{/if}
  {@render children?.()}
</button>
