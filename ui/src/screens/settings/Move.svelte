<!-- Moving to another computer, or handing a project over. -->
<script lang="ts">
  import { api, asMessage } from "../../api";
  import Dialog from "../../parts/Dialog.svelte";
  import Field from "../../parts/Field.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Row from "../../parts/Row.svelte";
  import Select from "../../parts/Select.svelte";
  import { Projects } from "../../projects.svelte";
  import { app } from "../../state.svelte";
  import type { ImportOffer, Message } from "../../types";
  import { say, t } from "../../words";

  const SHORTEST_PASSPHRASE = 8;

  const projects = new Projects();
  let isExporting = $state(false);
  /** The name of the file to import. */
  let chosen = $state<string | null>(null);
  let project = $state("");
  let passphrase = $state("");
  let again = $state("");
  let offer = $state.raw<ImportOffer>();
  let fault = $state.raw<Message>();
  let isWorking = $state(false);

  const differ = $derived(again !== "" && !passphrase.startsWith(again));
  const canExport = $derived(passphrase.length >= SHORTEST_PASSPHRASE && passphrase === again);

  function close(): void {
    isExporting = false;
    chosen = null;
    offer = undefined;
    fault = undefined;
    passphrase = "";
    again = "";
  }

  /** What goes wrong is shown in the dialog, so that the person can try again. */
  async function working(work: () => Promise<unknown>): Promise<void> {
    fault = undefined;
    isWorking = true;
    try {
      await work();
    } catch (error) {
      fault = asMessage(error);
    }
    isWorking = false;
    await app.refresh();
  }

  function finish(message: Message | null): void {
    if (!message) return;
    close();
    app.toast = { message };
  }

  async function save(): Promise<void> {
    finish(await api.exportData(project || null, passphrase));
  }

  async function take(): Promise<void> {
    if (offer) finish(await api.importData(passphrase));
    else offer = await api.planImport(passphrase);
  }
</script>

<section class="card stack">
  <h2>{t("move-title")}</h2>
  <Row name={t("move-export")} note={t("move-export-note")}>
    <button onclick={() => (isExporting = true)}>{t("move-export-button")}</button>
  </Row>
  <Row name={t("move-import")} note={t("move-import-note")}>
    <button onclick={() => app.attempt(async () => (chosen = await api.chooseImport()))}>
      {t("move-import-button")}
    </button>
  </Row>
</section>

{#if isExporting}
  <Dialog title={t("move-export")} oncancel={close}>
    <Field name={t("move-what")}>
      <Select
        label={t("move-what")}
        value={project}
        options={[
          ["", t("move-everything")] as const,
          ...projects.options.map(
            ([logged, name]) => [logged, t("move-one-project", { project: name })] as const,
          ),
        ]}
        onchange={(each: string) => (project = each)}
      />
    </Field>
    <Field name={t("export-passphrase")} note={t("move-passphrase-note")}>
      <input type="password" aria-label={t("export-passphrase")} bind:value={passphrase} />
    </Field>
    <Field
      name={t("export-passphrase-again")}
      fault={differ ? { id: "export-mismatch", arguments: {} } : undefined}
    >
      <input type="password" aria-label={t("export-passphrase-again")} bind:value={again} />
    </Field>
    {#if fault}<Notice tone="bad" text={say(fault)} />{/if}
    {#snippet buttons()}
      <button onclick={close}>{t("cancel")}</button>
      <button class="primary" disabled={!canExport || isWorking} onclick={() => working(save)}>
        {t(isWorking ? "people-working" : "try-save")}
      </button>
    {/snippet}
  </Dialog>
{/if}

{#if chosen !== null}
  <Dialog title={t("move-import")} isWide={!!offer} oncancel={close}>
    <p class="mono">{chosen}</p>
    {#if offer}
      <p>{say(offer.summary)}</p>
      <ul>
        {#each offer.additions as addition, at (at)}<li>{say(addition)}</li>{/each}
      </ul>
      {#each offer.warnings as warning, at (at)}<Notice tone="warn" text={say(warning)} />{/each}
    {:else}
      <Field name={t("export-passphrase")}>
        <input type="password" aria-label={t("export-passphrase")} bind:value={passphrase} />
      </Field>
    {/if}
    {#if fault}<Notice tone="bad" text={say(fault)} />{/if}
    {#snippet buttons()}
      <button onclick={close}>{t("cancel")}</button>
      <button class="primary" disabled={!passphrase || isWorking} onclick={() => working(take)}>
        {t(isWorking ? "people-working" : offer ? "move-import" : "move-open")}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    padding-left: var(--s4);
    list-style: disc;
  }
</style>
