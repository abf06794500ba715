<!-- The person's own words and patterns. What is being typed is tried on a sample at once. -->
<script lang="ts">
  import { api } from "../../api";
  import { total } from "../../kinds";
  import { Latest } from "../../latest.svelte";
  import Listed from "../../parts/Listed.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Pieces from "../../parts/Pieces.svelte";
  import Select from "../../parts/Select.svelte";
  import { app } from "../../state.svelte";
  import type { OwnList, Preview } from "../../types";
  import { say, t } from "../../words";

  const LISTS: readonly OwnList[] = ["words", "patterns"];

  const WAYS = ["words", "many", "examples", "patterns"] as const;
  type Way = (typeof WAYS)[number];

  let way = $state<Way>("words");
  let picker = $state<HTMLInputElement>();
  let typed = $state("");
  let sample = $state("");
  const trial = new Latest<{ all: string[]; preview: Preview }>();

  const list: OwnList = $derived(way === "words" || way === "many" ? "words" : "patterns");
  const isBlank = $derived(typed.trim() === "");
  const entries = $derived(
    LISTS.flatMap((list) => app.overview.config[list].map((text) => ({ list, text }))),
  );

  async function tryOut(
    how: Way,
    text: string,
    on: string,
  ): Promise<{ all: string[]; preview: Preview }> {
    let all = [text];
    if (how === "many") all = text.split("\n").filter((line) => line.trim());
    if (how === "examples") all = [await api.patternLike(text)];
    return { all, preview: await api.tryOwn(list, all[0] ?? "", on) };
  }

  $effect(() => void trial.follow(tryOut(way, typed, sample)));

  /** Its words are shown first, so that a header can be taken out. */
  function load(): Promise<void> {
    return app.attempt(async () => {
      const file = picker?.files?.[0];
      if (file) typed = (await api.wordsIn(new Uint8Array(await file.arrayBuffer()))).join("\n");
      if (picker) picker.value = "";
    });
  }

  function submit(event: Event): void {
    event.preventDefault();
    void app.attempt(async () => {
      const count = await api.hide(list, (await tryOut(way, typed, "")).all);
      if (count !== 1) app.tell(count === 0 ? "hide-present" : "hide-many", { count });
      typed = "";
    });
  }

  async function remove(from: OwnList, text: string): Promise<void> {
    await api.unhide(from, text);
    app.tell("hide-removed", {}, () => api.hide(from, [text]));
  }
</script>

<section class="card stack">
  <div>
    <h2>{t("privacy-own")}</h2>
    <p class="quiet">{t("privacy-own-note")}</p>
  </div>
  {#if !app.overview.kinds.includes("private")}
    <Notice tone="warn" text={t("privacy-own-off")} />
  {/if}
  <form class="line" onsubmit={submit}>
    <Select
      label={t("privacy-own-list")}
      value={way}
      options={WAYS.map((each) => [each, t(`own-${each}`)] as const)}
      onchange={(chosen: Way) => (way = chosen)}
    />
    {#if way === "many"}
      <textarea
        class="grow"
        rows="4"
        spellcheck="false"
        aria-label={t("privacy-own-field")}
        placeholder={t("own-many-example")}
        bind:value={typed}></textarea>
      <input type="file" hidden bind:this={picker} onchange={load} />
      <button type="button" class="link" onclick={() => picker?.click()}>
        {t("privacy-own-load")}
      </button>
    {:else}
      <input
        class="grow"
        type="text"
        spellcheck="false"
        aria-label={t("privacy-own-field")}
        placeholder={t(`own-${way}-example`)}
        aria-invalid={!isBlank && !!trial.error}
        bind:value={typed}
      />
    {/if}
    <button disabled={isBlank || !!trial.error}>{t("privacy-own-add")}</button>
  </form>
  {#if !isBlank && way !== "many"}
    {#if way === "examples" && !trial.error}<p class="mono quiet">{trial.value?.all[0]}</p>{/if}
    <input
      type="text"
      spellcheck="false"
      aria-label={t("privacy-own-sample")}
      placeholder={t("privacy-own-sample")}
      bind:value={sample}
    />
    <div role="status">
      {#if trial.error}
        <Notice tone="warn" text={say(trial.error)} />
      {:else if trial.value && total(trial.value.preview.counts) > 0}
        <Pieces pieces={trial.value.preview.pieces} asTags />
      {:else if sample}
        <p class="quiet">{t("try-clean")}</p>
      {/if}
    </div>
  {/if}
  <ul>
    {#each entries as entry, at (at)}
      <Listed
        text={entry.text}
        note={t(`own-${entry.list}`)}
        onremove={() => remove(entry.list, entry.text)}
      />
    {:else}
      <li class="quiet">{t("privacy-own-empty")}</li>
    {/each}
  </ul>
</section>
