<!-- A modal dialog, open for as long as it is drawn. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    isWide?: boolean;
    oncancel: () => void;
    children: Snippet;
    buttons: Snippet;
  }

  const { title, isWide = false, oncancel, children, buttons }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // The title, so that reading starts at the top and a stray Enter approves nothing.
    dialog.querySelector("h2")?.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function cancel(event: Event): void {
    event.preventDefault();
    oncancel();
  }
</script>

<dialog {@attach open} class={{ isWide }} aria-labelledby={id} oncancel={cancel}>
  <h2 {id} tabindex="-1">{title}</h2>
  <div class="content stack">{@render children()}</div>
  <div class="buttons line">{@render buttons()}</div>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: 460px;
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 40px);
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog.isWide {
    width: 700px;
  }

  dialog::backdrop {
    background: #0e101c99;
  }

  h2 {
    padding: var(--s4) var(--s5) var(--s2);
    font-size: 1.125rem;
  }

  .content {
    position: relative;
    padding: var(--s1) var(--s5) var(--s4);
    overflow-y: auto;
  }

  .buttons {
    justify-content: end;
    padding: var(--s3) var(--s5);
    border-top: 1px solid var(--line);
  }
</style>
