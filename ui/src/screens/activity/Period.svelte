<!-- The project and the days to show, and the report about just those. -->
<script lang="ts">
  import { api } from "../../api";
  import Dialog from "../../parts/Dialog.svelte";
  import Field from "../../parts/Field.svelte";
  import LanguageField from "../../parts/LanguageField.svelte";
  import Select from "../../parts/Select.svelte";
  import { Projects } from "../../projects.svelte";
  import { app } from "../../state.svelte";
  import type { Language } from "../../types";
  import { t } from "../../words";
  import type { Search } from "./feed.svelte";

  const { search, onchange }: { search: Search; onchange: (search: Search) => void } = $props();
  const projects = new Projects();
  const names = $derived(projects.options);
  let language = $state<Language>();
  let chosen = $derived(search.project ?? projects.latest ?? "");

  function set(key: "project" | "from" | "to", value: string): void {
    const others = Object.entries(search).filter(([own]) => own !== key);
    onchange(Object.fromEntries(value ? [...others, [key, value]] : others) as Search);
  }

  function close(): void {
    language = undefined;
  }

  async function save(wanted: Language): Promise<void> {
    close();
    if (await api.report({ ...search, project: chosen, before: null, after: null }, wanted))
      app.tell("activity-reported");
  }
</script>

<div class="line">
  <Select
    label={t("column-project")}
    value={search.project ?? ""}
    options={[["", t("activity-all-projects")], ...names]}
    onchange={(path: string) => {
      set("project", path);
    }}
  />
  {#each ["from", "to"] as const as key (key)}
    <label class="line quiet">
      <span>{t(`activity-${key}`)}</span>
      <input
        type="date"
        value={search[key] ?? ""}
        onchange={({ currentTarget }) => {
          set(key, currentTarget.value);
        }}
      />
    </label>
  {/each}
  <span class="grow"></span>
  <button
    class="link"
    disabled={names.length === 0}
    onclick={() => (language = app.overview.language)}
  >
    {t("activity-report")}
  </button>
</div>

{#if language}
  {const wanted = $derived(language)}
  <Dialog title={t("activity-report")} oncancel={close}>
    <p>{t("activity-report-note")}</p>
    <Field name={t("column-project")}>
      <Select
        label={t("column-project")}
        value={chosen}
        options={names}
        onchange={(path: string) => (chosen = path)}
      />
    </Field>
    <LanguageField value={wanted} onchange={(picked: Language) => (language = picked)} />
    {#snippet buttons()}
      <button onclick={close}>{t("cancel")}</button>
      <button class="primary" onclick={() => app.attempt(() => save(wanted))}>
        {t("try-save")}
      </button>
    {/snippet}
  </Dialog>
{/if}
