<!-- A form of one text field, which shows what is wrong with it. -->
<script lang="ts">
  import type { LaunchProblem } from '../../../shared/launch';
  import { sentence } from '../../../shared/view/phrases';
  import { useApp } from '../../app/context';

  interface Props {
    label: string;
    action: string;
    autofocus?: boolean;
    onsubmit: (text: string) => LaunchProblem | null;
  }

  const { label, action, autofocus = false, onsubmit }: Props = $props();
  const app = useApp();
  const id = $props.id();
  let text = $state('');
  let problem = $state.raw<LaunchProblem | null>(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    problem = onsubmit(text);
  }
</script>

<form class="stack" onsubmit={submit}>
  <label for={id}>{label}</label>
  <div>
    <!-- svelte-ignore a11y_autofocus (in a dialog it names the control that gets the keyboard) -->
    <input
      {id}
      {autofocus}
      autocomplete="off"
      aria-invalid={problem !== null}
      aria-describedby="{id}-problem"
      bind:value={text}
      oninput={() => (problem = null)}
    />
    <button class="button primary">{action}</button>
  </div>
  <p id="{id}-problem" role="alert">{problem && sentence(app.t.launchProblems, problem)}</p>
</form>

<style>
  form {
    gap: 0.35rem;
  }

  div {
    display: flex;
    gap: 0.5rem;
  }

  input {
    flex: 1;
    text-transform: uppercase;
  }

  p {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
