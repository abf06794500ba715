<!-- Makes a safe copy or restores one, says what it could not check, and then saves it. -->
<script lang="ts">
  import { api, asMessage } from "../../api";
  import Dialog from "../../parts/Dialog.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Working from "../../parts/Working.svelte";
  import { app } from "../../state.svelte";
  import type { CopyOffer, Message } from "../../types";
  import { say, t } from "../../words";

  /** A text that was typed or pasted has no name. */
  const { content, name, way }: { content: Blob; name: string; way: "copy" | "restore" } = $props();
  let isWorking = $state(false);
  let offer = $state.raw<CopyOffer>();
  let problem = $state.raw<Message>();

  async function make(): Promise<void> {
    isWorking = true;
    try {
      const firstLine = `${name.replaceAll("\n", " ")}\n`;
      const upload = new Uint8Array(await new Blob([firstLine, content]).arrayBuffer());
      offer = await (way === "copy" ? api.makeCopy(upload) : api.restoreCopy(upload));
    } catch (error) {
      if (asMessage(error).cause !== "cancelled") throw error;
    } finally {
      isWorking = false;
    }
  }

  /** The copy is offered until it has been saved, so that another name can be tried. */
  async function save(): Promise<void> {
    const summary = offer?.summary;
    problem = undefined;
    try {
      if (!(await api.saveCopy())) return;
    } catch (error) {
      problem = asMessage(error);
      return;
    }
    close();
    if (summary) app.toast = { message: summary };
  }

  function close(): void {
    offer = undefined;
    problem = undefined;
  }
</script>

<button class={{ primary: way === "copy" || !name }} onclick={() => app.attempt(make)}>
  {t(`try-${way}`)}
</button>
{#if isWorking}<Working title={t(`try-${way}`)} />{/if}
{#if offer}
  <Dialog title={t(`try-${way}`)} oncancel={close}>
    <p>{say(offer.summary)}</p>
    {#each offer.gaps as gap, at (at)}<Notice tone="warn" text={say(gap)} />{/each}
    {#if offer.text !== null}
      <textarea
        class="mono"
        rows="10"
        readonly
        aria-label={t("try-restored-text")}
        value={offer.text}
        onfocus={(event) => {
          event.currentTarget.select();
        }}></textarea>
    {/if}
    {#if problem}<Notice tone="bad" text={say(problem)} />{/if}
    {#snippet buttons()}
      <button onclick={close}>{t(name ? "cancel" : "try-close-file")}</button>
      <button class="primary" onclick={save}>{t("try-save")}</button>
    {/snippet}
  </Dialog>
{/if}
