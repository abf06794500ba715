<!-- The outcome of the last action. One with an error or an undo stays until it is closed. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { app } from "../state.svelte";
  import { say, t } from "../words";

  const { toast } = $derived(app);

  function close(): void {
    app.toast = undefined;
  }

  async function undo(): Promise<void> {
    const work = toast?.undo;
    close();
    if (work) await app.attempt(work);
  }

  $effect(() => {
    if (!toast || toast.isError || toast.undo) return;
    const timer = setTimeout(close, 5000);
    return () => {
      clearTimeout(timer);
    };
  });
</script>

<div role="status">
  {#if toast}
    <div class={["toast card", { isError: toast.isError }]}>
      <p class="grow">{say(toast.message)}</p>
      {#if toast.undo}<button class="link" onclick={undo}>{t("undo")}</button>{/if}
      <button class="link" aria-label={t("close")} onclick={close}>
        <X size={16} aria-hidden="true" />
      </button>
    </div>
  {/if}
</div>

<style>
  .toast {
    position: fixed;
    right: var(--s5);
    bottom: var(--s4);
    display: flex;
    align-items: center;
    gap: var(--s2);
    max-width: 520px;
    padding: var(--s2) var(--s2) var(--s2) var(--s4);
    box-shadow: var(--shadow);
  }

  .isError {
    border-color: var(--bad);
    background: var(--bad-soft);
  }
</style>
