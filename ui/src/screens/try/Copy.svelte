<!-- Makes a safe copy or restores one, says what it could not check, and then saves it. -->
<script lang="ts">
  import { api, asMessage } from "../../api";
  import Dialog from "../../parts/Dialog.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Working from "../../parts/Working.svelte";
  import { app } from "../../state.svelte";
  import type { CopyOffer } from "../../types";
  import { say, t } from "../../words";

  const { file, way }: { file: File; way: "copy" | "restore" } = $props();
  let isWorking = $state(false);
  let offer = $state.raw<CopyOffer>();

  async function make(): Promise<void> {
    isWorking = true;
    try {
      const content = new Uint8Array(await file.arrayBuffer());
      offer = await (way === "copy" ? api.makeCopy(content) : api.restoreCopy(content));
    } catch (error) {
      if (asMessage(error).id !== "error-cancelled") throw error;
    } finally {
      isWorking = false;
    }
  }

  async function save(): Promise<void> {
    const summary = offer?.summary;
    offer = undefined;
    if ((await api.saveCopy(file.name)) && summary) app.toast = { message: summary };
  }

  function close(): void {
    offer = undefined;
  }
</script>

<button class="primary" onclick={() => app.attempt(make)}>{t(`try-${way}`)}</button>
{#if isWorking}<Working title={t(`try-${way}`)} />{/if}
{#if offer}
  <Dialog title={t(`try-${way}`)} oncancel={close}>
    <p>{say(offer.summary)}</p>
    {#each offer.gaps as gap, at (at)}<Notice tone="warn" text={say(gap)} />{/each}
    {#snippet buttons()}
      <button onclick={close}>{t("cancel")}</button>
      <button class="primary" onclick={() => app.attempt(save)}>{t("try-save")}</button>
    {/snippet}
  </Dialog>
{/if}
