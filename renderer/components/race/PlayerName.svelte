<!-- The name that goes in the player's invitations. -->
<script lang="ts">
  import { LONGEST_NAME } from '../../../shared/records/saved';
  import { useApp } from '../../app/context';

  const app = useApp();
  const first = app.view.settings.playerName;
</script>

<input
  aria-label={app.t.race.yourName}
  placeholder={app.t.race.yourName}
  maxlength={LONGEST_NAME}
  autocomplete="off"
  value={first}
  oninput={({ currentTarget }) => app.send({ type: 'settings', change: { playerName: currentTarget.value } })}
/>

<style>
  input {
    flex: 1 1 9rem;
  }
</style>
