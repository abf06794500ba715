<!-- Erases the stored values. It first says what would be lost, and offers to put that back. -->
<script lang="ts">
  import { api, asMessage } from "../../api";
  import Dialog from "../../parts/Dialog.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Row from "../../parts/Row.svelte";
  import Working from "../../parts/Working.svelte";
  import { app } from "../../state.svelte";
  import type { OldOutcome } from "../../types";
  import { say, t } from "../../words";

  let losses = $state.raw<OldOutcome>();
  let isWorking = $state(false);

  function ask(): Promise<void> {
    return app.attempt(async () => (losses = await api.oldConversations("count_losses")));
  }

  function close(): void {
    losses = undefined;
  }

  function erase(step: "erase" | "restore_and_erase"): Promise<void> {
    close();
    isWorking = step === "restore_and_erase";
    return app.attempt(async () => {
      try {
        app.tell((await api.oldConversations(step)).summary.id);
      } catch (error) {
        if (asMessage(error).cause !== "cancelled") throw error;
      } finally {
        isWorking = false;
      }
    });
  }
</script>

<Row name={t("settings-erase")} note={t("settings-erase-note")}>
  <button class="danger" onclick={ask}>{t("settings-erase-button")}</button>
</Row>
{#if isWorking}<Working title={t("settings-erase")} />{/if}
{#if losses}
  {const { summary, warnings, has_work } = $derived(losses)}
  <Dialog title={t("settings-erase")} isWide={has_work} oncancel={close}>
    <p>{say(summary)}</p>
    {#each warnings as warning, at (at)}<Notice tone="warn" text={say(warning)} />{/each}
    {#snippet buttons()}
      <button onclick={close}>{t("cancel")}</button>
      <button class="danger" onclick={() => erase("erase")}>
        {t(has_work ? "erase-only" : "settings-erase-yes")}
      </button>
      {#if has_work}
        <button class="primary" onclick={() => erase("restore_and_erase")}>
          {t("erase-restore-first")}
        </button>
      {/if}
    {/snippet}
  </Dialog>
{/if}
