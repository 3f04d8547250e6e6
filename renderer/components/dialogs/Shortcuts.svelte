<!-- Every key and shortcut. -->
<script lang="ts">
  import { COMMAND_IDS, commandFor } from '../../../shared/desktop/commands';
  import { useApp } from '../../app/context';
  import Dialog from './Dialog.svelte';

  type Entry = [what: string, keys: string[]];

  const app = useApp();
  const t = $derived(app.t);
  const typing: Entry[] = $derived([
    [t.help.keys.submit, [t.keys.enter]],
    [t.help.keys.erase, ['⌫']],
    [t.help.keys.step, ['←', '→']],
    [t.help.keys.skip, [t.keys.space]],
    [t.help.keys.recall, ['↑']],
    [t.help.keys.pick, [t.keys.pageUp, t.keys.pageDown]],
    [t.help.keys.suspect, ['1–8']],
    [t.help.keys.scramble, ['←↑↓→', t.keys.space]],
    [t.help.keys.close, [t.keys.escape]],
  ]);
  const named: Partial<Record<string, string>> = $derived({
    CmdOrCtrl: app.isMac ? '⌘' : t.keys.ctrl,
    Shift: t.keys.shift,
  });
  const commands = $derived(
    COMMAND_IDS.map(commandFor).flatMap(({ label, keys }): Entry[] =>
      keys ? [[label(t), keys.split('+').map((key) => named[key] ?? key)]] : [],
    ),
  );
</script>

{#snippet group(title: string, entries: Entry[])}
  <h3>{title}</h3>
  <dl>
    {#each entries as [what, keys] (what)}
      <div>
        <dt>{what}</dt>
        <dd>
          {#each keys as key (key)}<kbd>{key}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
{/snippet}

<Dialog title={t.commands.shortcuts} wide>
  {@render group(t.help.typing, typing)}
  {@render group(t.help.menu, commands)}
</Dialog>

<style>
  dl {
    columns: 20rem;
    column-gap: 2.5rem;
  }

  div {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.25rem 0;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }

  dd {
    display: flex;
    gap: 0.2rem;
  }

  kbd {
    padding: 0.1em 0.5em;
    border-radius: 0.35rem;
    background: var(--key);
    font: inherit;
    font-size: 0.85rem;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
