<!-- A form of one text field, which shows what is wrong with it. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { LaunchProblem } from '../../../shared/records/launch-problem';
  import { sentence } from '../../../shared/i18n/format';
  import { useApp } from '../../app/context';

  interface Props {
    label: string;
    action: string;
    autofocus?: boolean;
    /** It shows as dots until the player asks to see it, since someone may be looking. */
    isSecret?: boolean;
    text?: string;
    onsubmit: (text: string) => LaunchProblem | null | Promise<LaunchProblem | null>;
  }

  let {
    label,
    action,
    autofocus = false,
    isSecret = false,
    text = $bindable(''),
    onsubmit,
  }: Props = $props();
  const app = useApp();
  const id = $props.id();
  let isShown = $state(false);
  let problem = $state.raw<LaunchProblem | null>(null);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await onsubmit(text);
  }
</script>

<form class="stack" onsubmit={submit}>
  <label for={id}>{label}</label>
  <div>
    <!-- svelte-ignore a11y_autofocus (in a dialog it names the control that gets the keyboard) -->
    <input
      {id}
      class={{ dotted: isSecret && !isShown }}
      {autofocus}
      autocomplete="off"
      aria-invalid={problem !== null}
      aria-describedby="{id}-problem"
      bind:value={text}
      oninput={() => (problem = null)}
    />
    {#if isSecret}
      <button
        type="button"
        class="button icon"
        aria-label={app.t.challenge.show}
        title={app.t.challenge.show}
        aria-pressed={isShown}
        onclick={() => (isShown = !isShown)}
      >
        {#if isShown}<EyeOff />{:else}<Eye />{/if}
      </button>
    {/if}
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

  .dotted {
    -webkit-text-security: disc;
  }

  p {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
