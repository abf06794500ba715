<!-- What Garim knows of one person. -->
<script lang="ts">
  import { api } from "../../api";
  import Dialog from "../../parts/Dialog.svelte";
  import LanguageField from "../../parts/LanguageField.svelte";
  import { app } from "../../state.svelte";
  import { folderName } from "../../status";
  import type { Language, Whereabouts } from "../../types";
  import { clock, say, sayCounts, t } from "../../words";
  import Forget from "./Forget.svelte";

  const FIRST_EVENTS = 8;

  const { person, onforgotten }: { person: Whereabouts; onforgotten: () => void } = $props();
  let showsAll = $state(false);
  let language = $state<Language>();
  const events = $derived(
    [...person.events].reverse().slice(0, showsAll ? Infinity : FIRST_EVENTS),
  );

  function close(): void {
    language = undefined;
  }

  async function save(tag: string, wanted: Language): Promise<void> {
    close();
    if (await api.saveAnswer(tag, wanted)) app.tell("people-saved");
  }
</script>

<section class="card stack">
  <div class="line">
    <h2 class="grow">{person.hints.join(" · ")}</h2>
    {#if person.tag}
      <button onclick={() => (language = app.overview.language)}>{t("people-save")}</button>
      <Forget what={{ person: person.tag }} label={t("people-forget")} {onforgotten} />
    {/if}
  </div>
  {#each person.summary as sentence, at (at)}<p>{say(sentence)}</p>{/each}
  {@render paths(t("people-files"), person.files)}
  {@render paths(t("people-projects"), person.projects)}
  <h3>{t("people-events")}</h3>
  <ul>
    {#each events as event, at (at)}
      <li class="event">
        <span class="quiet">{clock(event.at)}</span>
        <span>
          {say(event.what)}
          <span class="quiet kinds">{sayCounts(event.kinds)}</span>
        </span>
        <span class="quiet place" title={event.files.join("\n") || event.project}>
          {event.files.map(folderName).join(", ") || event.source}
        </span>
      </li>
    {:else}
      <li class="quiet">{t("report-nothing")}</li>
    {/each}
  </ul>
  {#if events.length < person.events.length}
    <p>
      <button class="link" onclick={() => (showsAll = true)}>
        {t("people-earlier", { count: person.events.length })}
      </button>
    </p>
  {/if}
</section>

{#if language && person.tag}
  {const wanted = $derived(language)}
  {const tag = $derived(person.tag)}
  <Dialog title={t("answer-title")} oncancel={close}>
    <p>{t("people-save-note")}</p>
    <LanguageField value={wanted} onchange={(chosen: Language) => (language = chosen)} />
    {#snippet buttons()}
      <button onclick={close}>{t("cancel")}</button>
      <button class="primary" onclick={() => app.attempt(() => save(tag, wanted))}>
        {t("try-save")}
      </button>
    {/snippet}
  </Dialog>
{/if}

{#snippet paths(title: string, all: string[])}
  {#if all.length > 0}
    <div>
      <h3>{title}</h3>
      {#each all as path (path)}<p class="mono quiet path">{path}</p>{/each}
    </div>
  {/if}
{/snippet}

<style>
  h2 {
    flex-basis: 24em;
  }

  h3 {
    font-size: inherit;
    font-weight: 600;
  }

  .event {
    display: grid;
    grid-template-columns: 8em minmax(0, 2fr) minmax(0, 1fr);
    gap: var(--s3);
    padding: var(--s1) 0;
    border-top: 1px solid var(--line);
  }

  .kinds {
    display: block;
  }

  .place {
    overflow: hidden;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .path {
    overflow-wrap: anywhere;
  }
</style>
