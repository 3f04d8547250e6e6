<!-- The open dialog. Those that a first round does not need are loaded when they are asked for. -->
<script lang="ts">
  import { useApp } from '../../app/context';
  import { whenSettled } from '../../app/idle';
  import GiveUp from './GiveUp.svelte';
  import Rules from './Rules.svelte';

  const app = useApp();
  const { dialog, round, subject } = $derived(app.view);
  const loadHistory = (): Promise<typeof import('../history/History.svelte')> =>
    import('../history/History.svelte');

  // The first use of dates takes several frames, which would be felt on opening the statistics between rounds.
  const isBetweenRounds = $derived(round?.result !== null);
  $effect(() => {
    if (isBetweenRounds) whenSettled(() => void loadHistory().then(() => new Intl.DateTimeFormat().format()));
  });
</script>

{#if dialog === 'rules'}
  <Rules />
{:else if dialog === 'give-up' && round}
  <GiveUp {round} />
{:else if dialog === 'maker'}
  {#await import('../maker/Maker.svelte') then { default: Maker }}{#key subject}<Maker />{/key}{/await}
{:else if dialog === 'races'}
  {#await import('../race/Races.svelte') then { default: Races }}<Races />{/await}
{:else if dialog === 'training'}
  {#await import('../training/Training.svelte') then { default: Training }}<Training />{/await}
{:else if dialog === 'lists'}
  {#await import('../lists/Lists.svelte') then { default: Lists }}{#key subject}<Lists
        incoming={subject.list}
      />{/key}{/await}
{:else if dialog === 'statistics' || dialog === 'overview' || dialog === 'milestones' || dialog === 'archive'}
  {#await loadHistory() then { default: History }}
    {#key dialog === 'archive'}<History page={dialog} />{/key}
  {/await}
{:else if dialog === 'summary'}
  {#await import('../home/Summary.svelte') then { default: Summary }}<Summary />{/await}
{:else if dialog === 'bring'}
  {#await import('../history/Bring.svelte') then { default: Bring }}<Bring />{/await}
{:else if dialog === 'review' && round}
  {#await import('../review/Review.svelte') then { default: Review }}<Review {round} />{/await}
{:else if dialog === 'review-elsewhere'}
  {#await import('../review/Elsewhere.svelte') then { default: Elsewhere }}<Elsewhere />{/await}
{:else if dialog === 'challenge'}
  {#await import('./MakeChallenge.svelte') then { default: MakeChallenge }}<MakeChallenge />{/await}
{:else if dialog === 'enter-code'}
  {#await import('./EnterCode.svelte') then { default: EnterCode }}<EnterCode />{/await}
{:else if dialog === 'shortcuts'}
  {#await import('./Shortcuts.svelte') then { default: Shortcuts }}<Shortcuts />{/await}
{/if}
