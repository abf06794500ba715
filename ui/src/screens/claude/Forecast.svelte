<!-- What Claude Code's permissions would do with a call that the person describes. -->
<script lang="ts">
  import { api } from "../../api";
  import { Latest } from "../../latest.svelte";
  import Field from "../../parts/Field.svelte";
  import Problem from "../../parts/Problem.svelte";
  import Select from "../../parts/Select.svelte";
  import Suggestions from "../../parts/Suggestions.svelte";
  import type { ClaudeView, Forecast, PermissionMode } from "../../types";
  import { say, t } from "../../words";
  import { chosen, FATE_TONES, modeName } from "./settings.svelte";

  /** Each action's tool, the id of its field's name, and an example. */
  const ACTIONS = [
    { tool: "Bash", field: "object-command", example: "git push" },
    { tool: "PowerShell", field: "object-command", example: "Remove-Item -Recurse build" },
    { tool: "Read", field: "forecast-file", example: ".env" },
    { tool: "Write", field: "forecast-file", example: "report.md" },
    { tool: "WebFetch", field: "text-http", example: "https://example.com" },
    { tool: "WebSearch", field: "", example: "" },
    { tool: "connector", field: "forecast-fields", example: "to: sam@example.com" },
  ] as const;
  type Action = (typeof ACTIONS)[number];

  const { view }: { view: ClaudeView } = $props();
  // Most accounts start in auto mode. Another project brings its own.
  const inEffect = $derived(view.mode?.[0] ?? "auto");
  let mode = $derived<PermissionMode>(inEffect);
  let deed = $state.raw<Action>(ACTIONS[0]);
  let target = $derived<string>(deed.example);
  let connector = $state("gmail__send_message");
  const result = new Latest<Forecast>();
  const tool = $derived(
    deed.tool === "connector" ? `mcp__${connector.trim().replace(/^mcp__/, "")}` : deed.tool,
  );
  /** It is asked again when the settings change. */
  const asked = $derived({ question: { mode, tool, target }, under: view });

  $effect(() => void result.follow(api.foresee(chosen.project, asked.question)));
</script>

<section class="card stack">
  <div class="line">
    <Field name={t("forecast-in-mode")}>
      <Select
        label={t("forecast-in-mode")}
        value={mode}
        options={view.modes.map(([each]) => [each, modeName(each)] as const)}
        onchange={(each: PermissionMode) => (mode = each)}
      />
    </Field>
    <Field name={t("forecast-action")}>
      <Select
        label={t("forecast-action")}
        value={deed}
        options={ACTIONS.map((each) => [each, t(`deed-${each.tool.toLowerCase()}`)] as const)}
        onchange={(each: Action) => (deed = each)}
      />
    </Field>
  </div>
  {#if deed.tool === "connector"}
    <Field name={t("object-connector")}>
      <input type="text" spellcheck="false" bind:value={connector} />
    </Field>
    <Suggestions
      names={view.connectors.filter((name) => name.includes("__"))}
      onpick={(name: string) => (connector = name)}
    />
  {/if}
  {#if deed.field}
    <Field name={t(deed.field)}>
      <textarea rows={deed.tool === "connector" ? 2 : 1} spellcheck="false" bind:value={target}
      ></textarea>
    </Field>
  {/if}
  <div class="stack" role="status">
    {#if result.error}
      <Problem message={result.error} />
    {:else if result.value}
      {const { treatments, reasons } = $derived(result.value)}
      {#if treatments.length > 1}<p>{t("forecast-unknown")}</p>{/if}
      <p class="line">
        {#each treatments as treatment (treatment)}
          <strong class="badge" data-tone={FATE_TONES[treatment]}>
            {t("forecast-fate", { fate: treatment })}
          </strong>
        {/each}
      </p>
      {#each reasons as reason (reason)}<p>{say(reason)}</p>{/each}
    {/if}
  </div>
  <p class="quiet">{t("forecast-note")}</p>
</section>

<style>
  strong {
    padding: var(--s1) var(--s3);
    font-size: var(--large);
  }
</style>
