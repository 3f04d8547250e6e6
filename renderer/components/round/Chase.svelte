<!-- An evasive word on the run: the room that it has left, and where in it it has gone. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import { hash } from '../../../shared/basics/random';
  import { useApp } from '../../app/context';

  /** The words at which its room is the whole track. */
  const ROOMIEST = 1200;

  const { hiding, isCaught }: { hiding: number; isCaught: boolean } = $props();
  const app = useApp();
  const room = $derived(Math.min(1, Math.log(hiding) / Math.log(ROOMIEST)));
  /** From −1 to 1. It follows from the count alone, and so tells nothing more. */
  const side = $derived((hash(hiding, 'side') % 200) / 100 - 1);
</script>

<div class={['chase', { cornered: hiding === 1 && !isCaught }]} data-hiding={hiding}>
  <div class="track" style:--room={room} style:--side={side} aria-hidden="true">
    <i class="left"></i>
    <span><span data-quarry><Ghost /></span></span>
    <i class="right"></i>
  </div>
  <p>{isCaught ? app.t.chase.caught : hiding === 1 ? app.t.chase.cornered : app.t.chase.hiding(hiding)}</p>
</div>

<style>
  .chase {
    display: grid;
    gap: 0.15rem;
    justify-items: center;
    color: var(--accent);
  }

  .cornered {
    color: var(--danger);
  }

  .track {
    --half: min(8.5rem, 38vw);
    --reach: calc((var(--half) - 1rem) * var(--room));
    position: relative;
    display: grid;
    place-content: center;
    width: calc(var(--half) * 2);
    height: 1.7rem;
    overflow: clip;
    border-radius: 0.4rem;
    background: radial-gradient(var(--edge) 1px, var(--card) 1.5px) center / 0.55rem 0.55rem;
    box-shadow: 0 0 0 1px var(--line);
  }

  .track > * {
    transition: transform 0.7s ease-in-out;
  }

  .track > span {
    transform: translateX(calc(var(--reach) * var(--side)));
  }

  [data-quarry] {
    display: grid;
    font-size: 1.1rem;

    :global(svg) {
      fill: var(--card);
    }
  }

  i {
    position: absolute;
    inset: 0 auto;
    width: calc(var(--half) - 1rem);
    background: repeating-linear-gradient(135deg, var(--key) 0 0.3rem, var(--line) 0.3rem 0.6rem);
  }

  .left {
    left: 0;
    border-right: 3px solid;
    transform: translateX(calc(-1 * var(--reach)));
  }

  .right {
    right: 0;
    border-left: 3px solid;
    transform: translateX(var(--reach));
  }

  p {
    font-size: 0.88rem;
    font-weight: 600;
  }
</style>
