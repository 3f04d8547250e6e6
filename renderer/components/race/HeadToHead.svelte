<!-- Who won a race, and the way to tell the friend who sent it. -->
<script lang="ts">
  import Reply from '@lucide/svelte/icons/reply';
  import { rivalName } from '../../../shared/i18n/race-text';
  import type { Rival, Verdict } from '../../../shared/records/race';
  import { useApp } from '../../app/context';
  import CommandButton from '../ui/CommandButton.svelte';

  const { rival, verdict, seconds }: { rival: Rival; verdict: Verdict; seconds: number } = $props();
  const app = useApp();
  const t = $derived(app.t);
</script>

<div class="row" data-verdict={verdict}>
  <p>
    <b class={verdict}>{t.race.verdicts[verdict](rivalName(rival, t))}</b>
    <span class="muted">{t.race.yourTime(t.duration(seconds))}</span>
  </p>
  {#if 'name' in rival}<CommandButton id="challenge.copy" icon={Reply}>{t.race.copyReply}</CommandButton>{/if}
</div>

<style>
  .row {
    gap: 0.2rem 0.8rem;
    justify-content: center;
    font-size: 0.88rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  b {
    margin-right: 0.4em;
    font-size: 1.15rem;
  }

  span {
    white-space: nowrap;
  }

  .won {
    color: var(--accent);
  }
</style>
