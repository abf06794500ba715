<script lang="ts">
  import FileUp from "@lucide/svelte/icons/file-up";
  import { api } from "../api";
  import { total } from "../kinds";
  import { Latest } from "../latest.svelte";
  import Notice from "../parts/Notice.svelte";
  import Pieces from "../parts/Pieces.svelte";
  import { app } from "../state.svelte";
  import type { Preview } from "../types";
  import { say, sayCounts, t } from "../words";

  /** One byte more than the back end takes, so that it can refuse a huge file unread. */
  const MOST_BYTES = 20 * 1024 * 1024 + 1;

  let typed = $state(t("try-sample"));
  let file = $state.raw<File>();
  const shown = new Latest<Preview>();
  const { value: preview, error } = $derived(shown);
  let isDragging = $state(false);
  let picker = $state<HTMLInputElement>();
  const rules = $derived(JSON.stringify(app.overview.config));

  async function previewOf(request: { content: Blob; rules: string }): Promise<Preview> {
    return api.preview(new Uint8Array(await request.content.slice(0, MOST_BYTES).arrayBuffer()));
  }

  $effect(() => void shown.follow(previewOf({ content: file ?? new Blob([typed]), rules })));

  function drop(event: DragEvent): void {
    isDragging = false;
    file = event.dataTransfer?.files[0] ?? file;
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    file = input.files?.[0] ?? file;
    input.value = "";
  }
</script>

<svelte:document
  ondragover={() => (isDragging = true)}
  ondragleave={() => (isDragging = false)}
  ondrop={drop}
/>

<div class="line">
  <div class="grow">
    <h1>{t("screen-try")}</h1>
    <p class="quiet">{t("try-lead")}</p>
  </div>
  <button onclick={() => picker?.click()}>
    <FileUp size={16} aria-hidden="true" />{t("try-choose")}
  </button>
  <input type="file" hidden bind:this={picker} onchange={pick} />
</div>

{#if error}<Notice tone="bad" text={say(error)} />{/if}
{#if preview?.gap}<Notice tone="warn" text={say(preview.gap)} />{/if}
{#if preview?.is_utf8 === false}<Notice tone="warn" text={t("try-not-utf8")} />{/if}

<div class="sides">
  <div class="title line">
    <h2 id="yours">{t("try-yours")}</h2>
    {#if file}
      <span class="name quiet grow">{file.name}</span>
      <button class="link" onclick={() => (file = undefined)}>{t("try-close-file")}</button>
    {/if}
  </div>
  {#if file}
    {@render pane("yours", false)}
  {:else}
    <textarea
      class={["pane mono", { isDragging }]}
      aria-labelledby="yours"
      spellcheck="false"
      placeholder={t("try-empty")}
      bind:value={typed}></textarea>
  {/if}
  <h2 id="claudes" class="title">{t("try-claudes")}</h2>
  {@render pane("claudes", true)}
</div>

<p role="status">
  {#if preview}
    <strong>
      {total(preview.counts) > 0
        ? t("try-found", { counts: sayCounts(preview.counts) })
        : t(preview.gap ? "try-clean-in-part" : "try-clean")}
    </strong>
    <span class="quiet">{preview.is_cut ? t("try-cut") : ""} {t("try-examples")}</span>
  {/if}
</p>

{#snippet pane(title: string, asTags: boolean)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="pane card" role="group" tabindex="0" aria-labelledby={title}>
    <Pieces pieces={preview?.pieces ?? []} {asTags} />
  </div>
{/snippet}

<style>
  .sides {
    display: grid;
    grid-auto-flow: column;
    grid-template: 28px max(240px, 100vh - 240px) / minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--s1) var(--s4);
  }

  .title {
    flex-wrap: nowrap;
    align-self: center;
    white-space: nowrap;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .pane {
    padding: var(--s3);
    border-radius: var(--radius-large);
    overflow-y: auto;
    resize: none;
  }

  .isDragging {
    outline: 2px dashed var(--brand);
  }
</style>
