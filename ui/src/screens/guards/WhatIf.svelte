<!-- What Garim's guards would do with a mail or a command that the person describes. -->
<script lang="ts">
  import { api } from "../../api";
  import { Latest } from "../../latest.svelte";
  import Field from "../../parts/Field.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Problem from "../../parts/Problem.svelte";
  import Select from "../../parts/Select.svelte";
  import Switch from "../../parts/Switch.svelte";
  import { app } from "../../state.svelte";
  import { ruleName, toolName } from "../../status";
  import type { GuardForecast, Trial } from "../../types";
  import { say, t } from "../../words";

  const TONES = { deny: "bad", ask: "warn", warn: "warn", pass: "plain" } as const;
  const EXAMPLES: Record<string, string> = {
    mail: "sam@example.com",
    Bash: "git push --force",
    PowerShell: "Remove-Item -Recurse ~\\Documents",
  };
  /** A limit reopens, and the hours pass, with no change to any file. */
  const BETWEEN_LOOKS = 2000;

  const trial: Trial = $state({
    tool: "mail",
    input: EXAMPLES.mail ?? "",
    has_attachment: false,
    said: "",
    mode: null,
  });
  const result = new Latest<GuardForecast[]>();
  let looks = $state(0);

  /** It is asked again when the rules or the log change. */
  const question = $derived({ trial: { ...trial }, under: app.overview, looks });

  $effect(() => void result.follow(api.whatIf(question.trial)));
  $effect(() => {
    const timer = setInterval(() => (looks += 1), BETWEEN_LOOKS);
    return () => {
      clearInterval(timer);
    };
  });
</script>

<section class="card stack">
  <div class="line">
    <h2 class="grow">{t("whatif-title")}</h2>
    <Select
      label={t("whatif-title")}
      value={trial.tool}
      options={Object.keys(EXAMPLES).map(
        (tool) =>
          [
            tool,
            tool === "mail" ? t("whatif-mail") : t("whatif-command", { shell: tool }),
          ] as const,
      )}
      onchange={(tool: string) => Object.assign(trial, { tool, input: EXAMPLES[tool] })}
    />
  </div>
  {#if trial.tool === "mail"}
    <div class="line">
      <Field name={t("whatif-to")}>
        <input type="text" spellcheck="false" bind:value={trial.input} />
      </Field>
      <Field name={t("whatif-said")}><input type="text" bind:value={trial.said} /></Field>
    </div>
    <Switch
      name={t("whatif-attachment")}
      isOn={trial.has_attachment}
      onchange={(isOn: boolean) => (trial.has_attachment = isOn)}
    />
  {:else}
    <Field name={t("whatif-line")} note={t("whatif-line-note")}>
      <textarea rows="2" spellcheck="false" bind:value={trial.input}></textarea>
    </Field>
  {/if}
  <div role="status">
    {#if result.error}
      <Problem message={result.error} />
    {:else if result.value}
      {#each result.value as { tool, level, rule, reasons } (tool)}
        <Notice
          tone={TONES[level ?? "pass"]}
          text={[t(`whatif-${level ?? "pass"}`), ...reasons.map(say)].join(" ")}
        >
          {#if tool}<span class="quiet">{toolName(tool)}</span>{/if}
          {#if level && rule}<span class="quiet">{ruleName(rule)}</span>{/if}
        </Notice>
      {/each}
    {/if}
  </div>
</section>
