<!-- The time until a day's dailies open. -->
<script lang="ts">
  import { startOfDay } from '../../../shared/round/calendar';
  import { useApp } from '../../app/context';

  const MINUTE_MS = 60_000;

  const { day }: { day: number } = $props();
  const app = useApp();
  let now = $state(Date.now());
  const minutes = $derived(Math.max(0, Math.ceil((startOfDay(day).getTime() - now) / MINUTE_MS)));

  $effect(() => {
    const timer = setTimeout(() => (now = Date.now()), MINUTE_MS - (now % MINUTE_MS));
    return () => clearTimeout(timer);
  });
</script>

<span data-countdown>
  {app.t.result.nextDaily(app.t.wait(minutes))}
</span>
