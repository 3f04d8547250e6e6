<!-- The frame of every dialog, and where the focus goes as it opens and closes. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { useApp } from '../../app/context';
  import { focusBoard } from '../../app/input';

  interface Props {
    title: string;
    wide?: boolean;
    /** In a window with room for both, it stands beside the screen rather than over it. */
    beside?: boolean;
    children: Snippet;
  }

  const { title, wide = false, beside = false, children }: Props = $props();
  const id = $props.id();
  const roomy = new MediaQuery('width >= 940px');
  const isBeside = $derived(beside && roomy.current);
  const app = useApp();
  let content: HTMLElement;
  const close = (): void => app.send({ type: 'dialog', dialog: null });

  /** Afterwards the keyboard goes back to the board, or on the home screen to where it was. */
  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    // Where the focus skips the text for a button, a screen reader hears the text with that button.
    dialog.querySelector('button[autofocus]')?.setAttribute('aria-describedby', id);
    if (isBeside) dialog.show();
    else dialog.showModal();
    if (!dialog.querySelector('[autofocus]')) content.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
      focusBoard();
    };
  }
</script>

<!-- A click on the dialog itself is a click on its backdrop. -->
<dialog
  class={{ wide }}
  data-beside={isBeside || undefined}
  aria-label={title}
  oncancel={close}
  onmousedown={(event) => event.target === event.currentTarget && !isBeside && close()}
  {@attach show}
>
  <header>
    <h2>{title}</h2>
    <button class="button icon quiet" aria-label={app.t.close} onclick={close}><X /></button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (content that scrolls must be reachable by keyboard) -->
  <section tabindex="0" aria-label={title}>
    <div {id} tabindex="-1" bind:this={content}>{@render children()}</div>
  </section>
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: min(32rem, 100vw - 1rem);
    max-width: none;
    max-height: calc(100vh - 1rem);
    margin: auto;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.6);
    background: var(--card);
    color: var(--ink);
  }

  dialog[open] {
    display: flex;
  }

  .wide {
    width: min(56rem, 100vw - 1rem);
    height: min(46rem, 100vh - 1rem);
  }

  [data-beside] {
    position: fixed;
    inset: 0 0 0 auto;
    width: var(--beside-width);
    height: 100%;
    max-height: none;
    border-width: 0 0 0 1px;
    border-radius: 0;
  }

  ::backdrop {
    background: var(--shade);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.7rem 0.7rem 0.3rem 1.2rem;
  }

  h2 {
    font-size: 1.3rem;
    line-height: 1.15;
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }

  section {
    flex: auto;
    padding: 0.4rem 1.2rem 1.2rem;
    overflow-y: auto;
    outline-offset: -4px;
    container-type: inline-size;
  }
</style>
