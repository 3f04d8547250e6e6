<!-- A guess in the review, which opens for a closer look. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { Step } from '../../../shared/coach/report';
  import type { FinishedRound } from '../../../shared/round/stored';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import Explorer from './Explorer.svelte';
  import StepDetails from './StepDetails.svelte';

  interface Props {
    step: Step;
    index: number;
    round: RoundView;
    record: FinishedRound;
    isTrap: boolean;
  }

  const { step, index, round, record, isTrap }: Props = $props();
  const app = useApp();
  /** The board being looked at, while the card is open. */
  let board = $state<number | null>(null);
</script>

<li class={{ trap: isTrap }} style:--letters={round.words.length} data-step>
  <StepDetails {step} {round} {isTrap} onopen={(chosen) => (board = chosen)} />
  <button
    class="muted"
    aria-expanded={board !== null}
    onclick={() => (board = board === null ? step.boards[0].board : null)}
  >
    {app.t.explore.open}{#if board === null}<ChevronDown />{:else}<ChevronUp />{/if}
  </button>
  {#if board !== null}<Explorer {round} {record} {index} played={step.word} bind:board />{/if}
</li>

<style>
  li {
    --tile: min(1.9rem, 11rem / var(--letters));
    display: grid;
    gap: 0.2rem;
    padding: 0.7rem 0.8rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--paper);
    font-size: 0.92rem;
    user-select: text;
    contain-intrinsic-height: auto 9rem;
    content-visibility: auto;
  }

  .trap {
    border-color: var(--danger);
  }

  button {
    display: flex;
    align-items: center;
    justify-self: end;
    min-height: 24px;
    margin-bottom: -0.3rem;
    font-size: 0.82rem;
  }
</style>
