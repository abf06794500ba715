<!-- Claude Code's own settings, for all projects or for one. -->
<script lang="ts">
  import { api } from "../api";
  import { Latest } from "../latest.svelte";
  import Field from "../parts/Field.svelte";
  import History from "../parts/History.svelte";
  import Problem from "../parts/Problem.svelte";
  import Select from "../parts/Select.svelte";
  import { app } from "../state.svelte";
  import { folderName } from "../status";
  import type { ClaudeView, Scope } from "../types";
  import { t } from "../words";
  import Checkup from "./claude/Checkup.svelte";
  import Hooks from "./claude/Hooks.svelte";
  import Modes from "./claude/Modes.svelte";
  import Forecast from "./claude/Forecast.svelte";
  import Permissions from "./claude/Permissions.svelte";
  import { chosen } from "./claude/settings.svelte";

  const TABS = ["mode", "rules", "hooks", "checkup", "forecast", "history"] as const;

  const latest = new Latest<ClaudeView>();
  let tab = $state<(typeof TABS)[number]>("mode");
  /** It is read again whenever a settings file changes, as the overview is. */
  const question = $derived({ project: chosen.project, under: app.overview });
  const view = $derived(latest.value);
  const scopes = $derived(
    (view?.files ?? []).map(({ scope }) => scope).filter((scope) => scope !== "managed"),
  );

  $effect(() => void latest.follow(api.claudeCode(question.project)));
  $effect(() => {
    // The folder is gone.
    if (latest.error?.cause === "stale") show(null);
  });

  function show(project: string | null): void {
    chosen.project = project;
    chosen.scope = project ? "local" : "user";
  }

  function pick(): Promise<void> {
    return app.attempt(async () => {
      const project = await api.pickProject();
      if (project) show(project);
    });
  }
</script>

<h1>{t("screen-claude")}</h1>

{#if latest.error}
  <Problem message={latest.error} />
{:else if view}
  <div class="line where">
    <Field name={t("claude-project")}>
      <Select
        label={t("claude-project")}
        value={chosen.project}
        options={[
          [null, t("claude-no-project")],
          ...view.projects.map(
            (project) => [project, `${folderName(project)} (${project})`] as const,
          ),
        ]}
        onchange={show}
      />
    </Field>
    {#if chosen.project}
      <Field name={t("claude-scope")}>
        <Select
          label={t("claude-scope")}
          value={chosen.scope}
          options={scopes.map((scope) => [scope, t(`scope-${scope}`)] as const)}
          onchange={(scope: Scope) => (chosen.scope = scope)}
        />
      </Field>
    {/if}
    <button onclick={pick}>{t("claude-pick")}</button>
  </div>

  <div class="tabs line" role="group" aria-label={t("screen-claude")}>
    {#each TABS as name (name)}
      <button aria-pressed={name === tab} onclick={() => (tab = name)}>
        {t(`tab-${name}`)}
        {#if name === "checkup" && view.findings.length > 0}
          <span class="badge" data-tone="warn">{view.findings.length}</span>
        {/if}
      </button>
    {/each}
  </div>

  {#if tab === "mode"}
    <Modes {view} />
  {:else if tab === "rules"}
    <Permissions {view} />
  {:else if tab === "hooks"}
    <Hooks {view} />
  {:else if tab === "checkup"}
    <Checkup findings={view.findings} />
  {:else if tab === "forecast"}
    <Forecast {view} />
  {:else}
    <History />
  {/if}
{/if}

<style>
  .where {
    align-items: end;
  }

  .where :global(select) {
    width: 100%;
    text-overflow: ellipsis;
  }

  .tabs {
    gap: 0;
    border-bottom: 1px solid var(--line);
  }

  .tabs button {
    gap: var(--s1);
    padding: 0 10px;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--quiet);
  }

  .tabs button[aria-pressed="true"] {
    border-color: var(--brand);
    color: var(--brand);
  }
</style>
