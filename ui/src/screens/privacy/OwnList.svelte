<!-- The person's own words, patterns and columns. What is being typed is read and tried on a sample at once. -->
<script lang="ts">
  import { api } from "../../api";
  import { total } from "../../kinds";
  import { Latest } from "../../latest.svelte";
  import Folded from "../../parts/Folded.svelte";
  import Listed from "../../parts/Listed.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Pieces from "../../parts/Pieces.svelte";
  import Select from "../../parts/Select.svelte";
  import { app } from "../../state.svelte";
  import type { Added, Message, OwnList, Preview, WordList } from "../../types";
  import { say, t } from "../../words";
  import Understood from "./Understood.svelte";

  const LISTS: readonly OwnList[] = ["words", "patterns", "columns"];
  const WAYS = ["words", "examples", "patterns", "columns"] as const;
  type Way = (typeof WAYS)[number];

  /** What Garim makes of the form. */
  interface Trial {
    entries: string[];
    preview: Preview;
    /** For words, each way to read them, and the one that gave the entries. */
    read?: { list: WordList; picked: number };
    /** For examples, the pattern in words. */
    likeness?: Message | undefined;
  }

  let way = $state<Way>("words");
  let typed = $state("");
  let file = $state.raw<{ name: string; list: WordList }>();
  /** The reading that the person chose for this text, if they chose one. */
  let choice = $state<number>();
  let sample = $state("");
  let picker = $state<HTMLInputElement>();
  const trial = new Latest<Trial>();
  const inWords = new Latest<[string, Message][]>();

  const list: OwnList = $derived(way === "examples" ? "patterns" : way);
  const isBlank = $derived(typed.trim() === "" && !file);
  const entries = $derived(
    LISTS.flatMap((list) => app.overview.config[list].map((text) => ({ list, text }))),
  );
  const likenesses = $derived(new Map(inWords.value));

  async function understand(): Promise<Omit<Trial, "preview">> {
    if (way === "patterns" || way === "columns") return { entries: [typed.trim()] };
    if (way === "examples") {
      const entries = [await api.patternLike(typed)];
      return { entries, likeness: (await api.patternsInWords(entries))[0]?.[1] };
    }
    const chosen = choice;
    const list = file?.list ?? (await api.wordsIn(typed));
    const picked = chosen ?? list.likely;
    return { entries: list.readings[picked]?.words ?? [], read: { list, picked } };
  }

  async function tryOut(into: OwnList, on: string): Promise<Trial> {
    const understood = await understand();
    return { ...understood, preview: await api.tryOwn(into, understood.entries, on) };
  }

  $effect(() => void trial.follow(tryOut(list, sample)));
  $effect(() => void inWords.follow(api.patternsInWords(app.overview.config.patterns)));

  function forgetTheFile(): void {
    file = undefined;
    choice = undefined;
  }

  function load(): Promise<void> {
    return app.attempt(async () => {
      const chosen = picker?.files?.[0];
      if (!picker || !chosen) return;
      const content = new Uint8Array(await chosen.arrayBuffer());
      picker.value = "";
      file = { name: chosen.name, list: await api.wordsInAFile(content) };
      choice = undefined;
    });
  }

  async function undo(from: OwnList, added: Added): Promise<void> {
    await api.unhide(from, added.new);
    for (const [half, entry] of added.no_longer_allowed) await api.allow(half, entry);
  }

  async function add(into: OwnList): Promise<void> {
    const { entries } = await understand();
    if (entries.length === 0) return;
    const added = await api.hide(into, entries);
    const count = added.new.length;
    const unallowed = added.no_longer_allowed.length;
    const takeBack = (): Promise<void> => undo(into, added);
    if (unallowed > 0) app.tell("own-added-instead", { count, unallowed }, takeBack);
    else if (count === 0) app.tell("hide-present");
    else app.tell(count === 1 ? "hide-added" : "hide-many", { count }, takeBack);
    typed = "";
    forgetTheFile();
  }

  function submit(event: Event): void {
    event.preventDefault();
    void app.attempt(() => add(list));
  }

  /** Enter adds a single line, as in any other field. With Shift it starts a list. */
  function submitOnEnter(event: KeyboardEvent): void {
    const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (isPlainEnter && !typed.includes("\n")) submit(event);
  }

  async function remove(from: OwnList, text: string): Promise<void> {
    await api.unhide(from, [text]);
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
      onchange={(chosen: Way) => {
        way = chosen;
        forgetTheFile();
      }}
    />
    {#if file}
      <span class="mono grow">{file.name}</span>
      <button type="button" class="link" onclick={forgetTheFile}>{t("own-forget-file")}</button>
    {:else if way === "words"}
      <textarea
        class="grow"
        rows={typed.includes("\n") ? 4 : 1}
        spellcheck="false"
        aria-label={t("privacy-own-field")}
        placeholder={t("own-words-example")}
        bind:value={typed}
        oninput={() => (choice = undefined)}
        onkeydown={submitOnEnter}></textarea>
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
    <button disabled={isBlank || !trial.value?.entries.length}>{t("privacy-own-add")}</button>
  </form>
  {#if !isBlank && way !== "columns"}
    {#if trial.value?.read}
      <Understood {...trial.value.read} onpick={(at: number) => (choice = at)} />
    {:else if trial.value?.likeness}
      <p>{t("own-like", { words: say(trial.value.likeness) })}</p>
    {/if}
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
  <Folded {entries} empty={t("privacy-own-empty")}>
    {#snippet row(entry: { list: OwnList; text: string })}
      {const likeness = $derived(likenesses.get(entry.text))}
      <Listed
        text={likeness ? say(likeness) : entry.text}
        note={entry.list === "words" ? "" : t(`own-${entry.list}`)}
        onremove={() => remove(entry.list, entry.text)}
      />
    {/snippet}
  </Folded>
</section>

<style>
  textarea {
    resize: none;
  }

  form :is(textarea, input) {
    min-width: 16em;
  }
</style>
