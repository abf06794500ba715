<!-- Each project's briefing and memory check. -->
<script lang="ts">
  import { api } from "../../api";
  import Notice from "../../parts/Notice.svelte";
  import Switch from "../../parts/Switch.svelte";
  import { app } from "../../state.svelte";
  import { folderName } from "../../status";
  import type { RoutineChange } from "../../types";
  import { say, t } from "../../words";

  function change(project: string, wanted: RoutineChange): Promise<void> {
    return app.attempt(() => api.changeRoutine(project, wanted));
  }
</script>

{#snippet files(project: string, which: RoutineChange, name: string, chosen: string | null)}
  <p class="line file">
    <span>{name}</span>
    <span class={["grow", chosen ? "mono" : "quiet"]}>
      {chosen ? chosen : t("routines-unchosen")}
    </span>
    <button
      class="link"
      aria-label="{t('routines-choose')}: {name}"
      onclick={() => change(project, which)}
    >
      {t("routines-choose")}
    </button>
  </p>
{/snippet}

<section class="card stack">
  <div class="line">
    <div class="grow">
      <h2>{t("routines-title")}</h2>
      <p class="quiet">{t("routines-note")}</p>
    </div>
    <button onclick={() => app.attempt(api.addProject)}>{t("routines-add")}</button>
  </div>
  {#each app.overview.config.routines as routine, at (at)}
    {const { project } = $derived(routine)}
    <div class="project stack" role="group" aria-label={project}>
      <div class="line">
        <strong class="grow" title={project}>{folderName(project)}</strong>
        <button
          class="link"
          aria-label="{t('remove')}: {project}"
          onclick={() => change(project, "remove")}
        >
          {t("remove")}
        </button>
      </div>
      <Switch
        name={t("routines-briefing")}
        note={t("routines-briefing-note")}
        isOn={routine.briefing}
        onchange={(briefing: boolean) => change(project, { briefing })}
      />
      {#if routine.briefing}
        {@render files(project, "worklog", t("routines-worklog"), routine.worklog)}
        {@render files(project, "todo", t("routines-todo"), routine.todo)}
        {#each app.overview.unread[at] ?? [] as cause (cause)}<Notice
            tone="warn"
            text={t("routine-unread", { cause: say(cause) })}
          />{/each}
      {/if}
      <Switch
        name={t("routines-memory")}
        note={t("routines-memory-note")}
        isOn={routine.memory_check}
        onchange={(isOn: boolean) => change(project, { memory_check: isOn })}
      />
      {#if routine.memory_check}
        {const chosen = $derived(routine.memory_files.join(", "))}
        {@render files(project, "memory_files", t("routines-memory-files"), chosen)}
      {/if}
    </div>
  {/each}
</section>

<style>
  .project {
    padding: var(--s3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .file {
    padding-left: var(--s3);
  }
</style>
