<!--
  Holds the keyboard while a round is on screen. A screen reader takes letters for its own shortcuts
  unless the focus is in a text field, so to one this is the row being typed.
-->
<script lang="ts">
  import { roundTitle } from '../../../shared/i18n/phrases';
  import { currentTiles } from '../../../shared/view/cues';
  import type { RoundView } from '../../../shared/view/round-view';
  import { useApp } from '../../app/context';
  import { focusBoard } from '../../app/input';

  const { round }: { round: RoundView } = $props();
  const app = useApp();
  const typed = $derived(
    currentTiles(round)
      .map(({ letter }) => letter)
      .join(''),
  );

  // Whenever the focused control goes away or is disabled, this takes the focus back.
  $effect(() => {
    if (app.view && !app.view.dialog && document.activeElement?.matches('body, :disabled, [inert] *'))
      focusBoard();
  });
</script>

<div class="unseen" role="textbox" aria-label={roundTitle(round, app.t)} tabindex="0" data-entry>
  {typed}
</div>
