<!-- A text or a file beside what Claude would get of it. -->
<script lang="ts" module>
  /** It outlasts a visit to another screen. */
  const desk = $state<{ typed?: string; files: File[]; shown: number }>({ files: [], shown: 0 });
</script>

<script lang="ts">
  import FileUp from "@lucide/svelte/icons/file-up";
  import { api } from "../api";
  import { total } from "../kinds";
  import { Latest } from "../latest.svelte";
  import Notice from "../parts/Notice.svelte";
  import Pieces from "../parts/Pieces.svelte";
  import Select from "../parts/Select.svelte";
  import { app } from "../state.svelte";
  import type { Preview } from "../types";
  import { say, sayCounts, t } from "../words";
  import Columns from "./try/Columns.svelte";
  import Copy from "./try/Copy.svelte";
  import Tables from "./try/Tables.svelte";

  /** One byte more than the back end takes, so that it can refuse a huge file unread. */
  const MOST_BYTES = 20 * 1024 * 1024 + 1;
  const MOST_GAPS = 3;

  const typed = $derived(desk.typed ?? t("try-sample"));
  const file = $derived(desk.files[desk.shown]);
  // A new one for each file, so that no result stands under another file's name.
  const shown = $derived.by(() => ({ file, latest: new Latest<Preview>() }));
  const { value: preview, error } = $derived(shown.latest);
  const isPaused = $derived(app.overview.status.paused_until !== null);
  const isAPicture = $derived(
    !!preview?.picture || (!!preview?.unread_by && file?.type !== "application/pdf"),
  );
  const picture = $derived(file && isAPicture ? URL.createObjectURL(file) : undefined);
  // Such a file is not shown, but it can be copied, and may be a copy.
  const isTooLarge = $derived(error?.cause === "too_large");
  let isDragging = $state(false);
  let picker = $state<HTMLInputElement>();

  const rules = $derived(JSON.stringify(app.overview.config));

  async function previewOf(request: { content: Blob; rules: string }): Promise<Preview> {
    return api.preview(new Uint8Array(await request.content.slice(0, MOST_BYTES).arrayBuffer()));
  }

  $effect(() => void shown.latest.follow(previewOf({ content: file ?? new Blob([typed]), rules })));

  $effect(() => {
    const address = picture;
    return () => {
      if (address) URL.revokeObjectURL(address);
    };
  });

  function showFiles(files: File[]): void {
    desk.files = files;
    desk.shown = 0;
  }

  function open(files: FileList | null | undefined): void {
    isDragging = false;
    if (files?.length) showFiles([...files]);
    if (picker) picker.value = "";
  }

  function close(): void {
    showFiles(desk.files.filter((other) => other !== file));
  }
</script>

<svelte:document
  ondragover={() => (isDragging = true)}
  ondragleave={() => (isDragging = false)}
  ondrop={(event: DragEvent) => {
    open(event.dataTransfer?.files);
  }}
  onpaste={(event: ClipboardEvent) => {
    if (!event.clipboardData?.types.includes("text/plain")) open(event.clipboardData?.files);
  }}
/>

<div class="line">
  <div class="grow">
    <h1>{t("screen-try")}</h1>
    <p class="quiet">{t("try-lead")}</p>
  </div>
  <button onclick={() => picker?.click()}>
    <FileUp size={16} aria-hidden="true" />{t("try-choose")}
  </button>
  <input
    type="file"
    multiple
    hidden
    bind:this={picker}
    onchange={() => {
      open(picker?.files);
    }}
  />
</div>

{#if isPaused}<Notice tone="warn" text={t("try-paused")} />{/if}
{#if error}<Notice tone="bad" text={say(error)} />{/if}
{#each preview?.gaps.slice(0, MOST_GAPS) ?? [] as gap, at (at)}<Notice
    tone="warn"
    text={say(gap)}
  />{/each}
{#if preview?.is_utf8 === false}<Notice tone="warn" text={t("try-not-utf8")} />{/if}

{#if preview?.columns.length}<Columns columns={preview.columns} />{/if}

<div class="sides">
  <div class="title line">
    <h2 id="yours">{t("try-yours")}</h2>
    {#if desk.files.length > 1}
      <span class="name grow">
        <Select
          label={t("try-file")}
          value={desk.shown}
          options={desk.files.map(({ name }, at) => [at, name] as const)}
          onchange={(at: number) => (desk.shown = at)}
        />
      </span>
    {:else if file}
      <span class="name quiet grow">{file.name}</span>
    {/if}
    {#if file}<button class="link" onclick={close}>{t("try-close-file")}</button>{/if}
  </div>
  {#if file}
    {@render pane("yours", false)}
  {:else}
    <textarea
      class={["pane mono", { isDragging }]}
      aria-labelledby="yours"
      spellcheck="false"
      placeholder={t("try-empty")}
      bind:value={() => typed, (text) => (desk.typed = text)}></textarea>
  {/if}
  <h2 id="claudes" class="title">{t("try-claudes")}</h2>
  {@render pane("claudes", !isPaused)}
</div>

<div class="line">
  <p class="grow" role="status">
    {#if preview?.unread_by && !isPaused}
      <strong>
        {t(preview.unread_by === "notice" ? "pictures-unchecked" : "pictures-withheld")}
      </strong>
    {:else if preview && !isPaused}
      <strong>
        {total(preview.counts) > 0
          ? t("try-found", { counts: sayCounts(preview.counts) })
          : t(preview.gaps.length > 0 ? "try-clean-in-part" : "try-clean")}
      </strong>
      <span class="quiet">{preview.is_cut ? t("try-cut") : ""} {t("try-examples")}</span>
    {:else if file && !preview && !error}
      {t("try-reading")}
    {/if}
  </p>
  {#if preview?.has_tags ?? isTooLarge}
    <Copy content={file ?? new Blob([typed])} name={file?.name ?? ""} way="restore" />
  {/if}
  {#if file && (preview ?? isTooLarge)}
    <Copy content={file} name={file.name} way="copy" />
  {/if}
</div>

{#snippet pane(title: string, asTags: boolean)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="pane card" role="group" tabindex="0" aria-labelledby={title}>
    {#if preview?.picture}
      <img src={asTags ? preview.picture : picture} alt={t(asTags ? "try-claudes" : "try-yours")} />
    {:else if preview?.unread_by}
      {#if picture && (title === "yours" || isPaused || preview.unread_by === "notice")}
        <img src={picture} alt={t(title === "yours" ? "try-yours" : "try-claudes")} />
      {/if}
    {:else if error && title === "claudes"}
      <p class="quiet">
        {t(
          isPaused || isTooLarge || app.overview.config.pictures === "notice"
            ? "try-unknown"
            : "try-unread",
        )}
      </p>
    {:else if preview?.has_tables}
      <Tables pieces={preview.pieces} {asTags} />
    {:else}
      <Pieces pieces={preview?.pieces ?? []} {asTags} />
    {/if}
  </div>
{/snippet}

<style>
  .sides {
    display: grid;
    grid-auto-flow: column;
    grid-template: 34px max(240px, 100vh - 260px) / minmax(0, 1fr) minmax(0, 1fr);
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

  img {
    max-width: 100%;
  }

  .isDragging {
    outline: 2px dashed var(--brand);
  }
</style>
