<!-- Looks one person up. It lists nobody until it is asked, and keeps nothing when it is left. -->
<script lang="ts">
  import { api } from "../api";
  import Notice from "../parts/Notice.svelte";
  import Row from "../parts/Row.svelte";
  import Select from "../parts/Select.svelte";
  import { Projects } from "../projects.svelte";
  import { app } from "../state.svelte";
  import type { PeopleFound } from "../types";
  import { say, t } from "../words";
  import Forget from "./people/Forget.svelte";
  import Person from "./people/Person.svelte";

  const projects = new Projects();
  let project = $derived(projects.latest ?? "");
  let typed = $state("");
  let found = $state.raw<PeopleFound>();

  function find(event: Event): void {
    event.preventDefault();
    found = undefined;
    void app.attempt(async () => (found = await api.findPerson(typed)));
  }

  function clear(): void {
    found = undefined;
    typed = "";
  }
</script>

<div>
  <h1>{t("screen-people")}</h1>
  <p class="quiet">{t("people-lead")}</p>
</div>

<form class="line" role="search" onsubmit={find}>
  <input
    class="grow"
    type="text"
    spellcheck="false"
    autocomplete="off"
    aria-label={t("people-search")}
    placeholder={t("people-search")}
    bind:value={typed}
  />
  <button class="primary" disabled={typed.trim() === ""}>{t("people-find")}</button>
</form>

{#if found}
  {#if found.remark}<div role="status"><Notice tone="warn" text={say(found.remark)} /></div>{/if}
  {#each found.people as person (person)}<Person {person} onforgotten={clear} />{/each}
  <section class="card stack">
    <h2>{t("people-gaps")}</h2>
    {#each found.gaps as gap, at (at)}<p class="quiet">{say(gap)}</p>{/each}
  </section>
{/if}

<section class="card stack">
  <h2>{t("people-finished")}</h2>
  {#if project}
    <Row name={t("people-forget-project")} note={t("people-forget-project-note")}>
      <Select
        label={t("column-project")}
        value={project}
        options={projects.options}
        onchange={(chosen: string) => (project = chosen)}
      />
      <Forget what={{ project }} label={t("people-forget-button")} onforgotten={clear} />
    </Row>
  {/if}
  <Row name={t("people-forget-file")} note={t("people-forget-file-note")}>
    <Forget what="file" label={t("people-choose-file")} onforgotten={clear} />
  </Row>
</section>
