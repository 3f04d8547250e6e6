<!-- Opens the menu bar's own menus, for full screen and for touch. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import { useApp } from '../../app/context';

  const app = useApp();

  function open({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    void window.letrap.request('popUpMenu', { x: left, y: bottom });
  }
</script>

<button
  class="button quiet icon"
  data-menu
  aria-haspopup="menu"
  aria-label={app.t.menuButton}
  title={app.t.menuButton}
  onclick={open}
>
  <Menu />
</button>
