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

  let list = $state<OwnList>("words");
  let typed = $state("");
  let sample = $state("");
  const trial = new Latest<Preview>();
  const isBlank = $derived(typed.trim() === "");
  const entries = $derived(
    LISTS.flatMap((list) => app.overview.config[list].map((text) => ({ list, text }))),
  );

  $effect(() => void trial.follow(api.tryOwn(list, typed, sample)));

  function submit(event: Event): void {
    event.preventDefault();
    void app.attempt(async () => {
      if (!(await api.hide(list, typed))) app.tell("hide-present");
      typed = "";
    });
  }

  async function remove(from: OwnList, text: string): Promise<void> {
    await api.unhide(from, text);
    app.tell("hide-removed", {}, () => api.hide(from, text));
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
      value={list}
      options={LISTS.map((each) => [each, t(`own-${each}`)] as const)}
      onchange={(chosen: OwnList) => (list = chosen)}
    />
    <input
      class="grow"
      type="text"
      spellcheck="false"
      aria-label={t("privacy-own-field")}
      placeholder={t(`own-${list}-example`)}
      aria-invalid={!isBlank && !!trial.error}
      bind:value={typed}
    />
    <button disabled={isBlank || !!trial.error}>{t("privacy-own-add")}</button>
  </form>
  {#if !isBlank}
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
      {:else if trial.value && total(trial.value.counts) > 0}
        <Pieces pieces={trial.value.pieces} asTags />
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
