<script lang="ts">
  import { api } from "../../api";
  import { Latest } from "../../latest.svelte";
  import Field from "../../parts/Field.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Problem from "../../parts/Problem.svelte";
  import { app } from "../../state.svelte";
  import { ruleName } from "../../status";
  import type { Forecast, Trial } from "../../types";
  import { say, t } from "../../words";

  const TONES = { deny: "bad", ask: "warn", warn: "warn", pass: "plain" } as const;
  const EXAMPLES = {
    mail: { tool: "mcp__gmail__send_message", input: "to: sam@example.com" },
    command: { tool: "Bash", input: "git push --force" },
  };

  const trial: Trial = $state({ ...EXAMPLES.mail, said: "" });
  const result = new Latest<Forecast>();
  /** It is asked again when the rules or the log change. */
  const question = $derived({ trial: { ...trial }, under: app.overview });

  $effect(() => void result.follow(api.whatIf(question.trial)));
</script>

<section class="card stack">
  <div class="line">
    <h2 class="grow">{t("whatif-title")}</h2>
    {#each Object.entries(EXAMPLES) as [name, example] (name)}
      <button class="link" onclick={() => Object.assign(trial, example)}>
        {t(`whatif-${name}`)}
      </button>
    {/each}
  </div>
  <div class="line">
    <Field name={t("whatif-said")}><input type="text" bind:value={trial.said} /></Field>
    <Field name={t("whatif-tool")}>
      <input type="text" list="tools" spellcheck="false" bind:value={trial.tool} />
    </Field>
  </div>
  <Field name={t("whatif-input")} note={t("whatif-input-note")}>
    <textarea rows="2" spellcheck="false" bind:value={trial.input}></textarea>
  </Field>
  <div role="status">
    {#if result.error}
      <Problem message={result.error} />
    {:else if result.value}
      {const { level, rule, reasons } = $derived(result.value)}
      <Notice
        tone={TONES[level ?? "pass"]}
        text={[t(`whatif-${level ?? "pass"}`), ...reasons.map(say)].join(" ")}
      >
        {#if level && rule}<span class="quiet">{ruleName(rule)}</span>{/if}
      </Notice>
    {/if}
  </div>
</section>
