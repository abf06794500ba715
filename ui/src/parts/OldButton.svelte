<!-- Cleans old conversations, or puts their values back: first what it would do, then the work. -->
<script lang="ts">
  import { api, asMessage } from "../api";
  import { app } from "../state.svelte";
  import type { OldOutcome, OldStep } from "../types";
  import { say, t } from "../words";
  import Dialog from "./Dialog.svelte";
  import Notice from "./Notice.svelte";
  import Working from "./Working.svelte";

  const { way, ondone }: { way: "clean" | "restore"; ondone?: () => void } = $props();
  let isWorking = $state(false);
  let outcome = $state.raw<OldOutcome>();

  async function take(step: OldStep): Promise<void> {
    outcome = undefined;
    isWorking = true;
    try {
      outcome = await api.oldConversations(step);
    } catch (error) {
      if (asMessage(error).cause !== "cancelled") throw error;
    } finally {
      isWorking = false;
    }
  }

  function close(): void {
    outcome = undefined;
    ondone?.();
  }
</script>

<button onclick={() => app.attempt(() => take(way === "clean" ? "scan" : "count"))}>
  {t(`old-${way}-button`)}
</button>
{#if isWorking}<Working title={t("old-title")} />{/if}
{#if outcome}
  {const { summary, warnings, notes, has_work } = $derived(outcome)}
  <Dialog title={t("old-title")} oncancel={close}>
    <p>{say(summary)}</p>
    {#each new Set(warnings.map(say)) as text (text)}<Notice tone="warn" {text} />{/each}
    {#each notes as note, at (at)}<p class="quiet">{say(note)}</p>{/each}
    {#snippet buttons()}
      <button onclick={close}>{t(has_work ? "cancel" : "try-close-file")}</button>
      {#if has_work}
        <button class="primary" onclick={() => app.attempt(() => take(way))}>
          {t(`old-${way}-yes`)}
        </button>
      {/if}
    {/snippet}
  </Dialog>
{/if}
