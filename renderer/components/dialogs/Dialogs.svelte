<!-- The open dialog. Those that a first round does not need are loaded when they are asked for. -->
<script lang="ts">
  import { useApp } from '../../app/context';
  import { whenSettled } from '../../app/idle';
  import Rules from './Rules.svelte';

  const app = useApp();
  const { dialog, round } = $derived(app.view);
  const loadHistory = (): Promise<typeof import('../history/History.svelte')> =>
    import('../history/History.svelte');

  // The first use of dates takes several frames, which would be felt on opening the statistics.
  whenSettled(() => void loadHistory().then(() => new Intl.DateTimeFormat().format()));
</script>

{#if dialog === 'rules'}
  <Rules />
{:else if dialog === 'statistics' || dialog === 'archive'}
  {#await loadHistory() then { default: History }}
    {#key dialog}<History isArchive={dialog === 'archive'} />{/key}
  {/await}
{:else if dialog === 'review' && round}
  {#await import('../review/Review.svelte') then { default: Review }}<Review {round} />{/await}
{:else if dialog === 'challenge'}
  {#await import('./MakeChallenge.svelte') then { default: MakeChallenge }}<MakeChallenge />{/await}
{:else if dialog === 'enter-code'}
  {#await import('./EnterCode.svelte') then { default: EnterCode }}<EnterCode />{/await}
{:else if dialog === 'shortcuts'}
  {#await import('./Shortcuts.svelte') then { default: Shortcuts }}<Shortcuts />{/await}
{/if}
