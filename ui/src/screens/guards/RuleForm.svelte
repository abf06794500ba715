<!-- The form for adding or changing one of the person's rules. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../../api";
  import { Latest } from "../../latest.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Suggestions from "../../parts/Suggestions.svelte";
  import Switch from "../../parts/Switch.svelte";
  import Field from "../../parts/Field.svelte";
  import Select from "../../parts/Select.svelte";
  import { app } from "../../state.svelte";
  import { dashed } from "../../status";
  import type { Level, RuleTrial } from "../../types";
  import { say, t } from "../../words";
  import EditDialog from "./EditDialog.svelte";
  import {
    ADVANCED,
    formOf,
    isALimit,
    isReady,
    READY,
    ruleOf,
    sayLength,
    type Test,
  } from "./rules";

  const LEVELS: readonly Level[] = ["deny", "ask", "warn"];

  const { index, onclose }: { index: number | null; onclose: () => void } = $props();
  const old = untrack(() => app.overview.policy.rules[index ?? -1]);
  const form = $state(formOf(old));
  const rule = $derived(ruleOf(form, old?.rule));
  const trial = new Latest<RuleTrial>();
  const tools = new Latest<string[]>();
  let isAdvanced = $state(!isReady(form.test) || form.matcher !== "");

  const isForParties = $derived(form.test === "only_to" || form.test === "never_to");
  const isBlank = $derived((isForParties || !rule.check) && form.value.trim() === "");
  // A new rule with no tool would apply to every one, reading included.
  const hasATool = $derived(
    isReady(form.test) || form.matcher.trim() !== "" || old?.matcher === "",
  );

  $effect(() => void trial.follow(api.tryPolicyRule(index, form.matcher, rule)));
  void tools.follow(api.knownTools());

  function choose(test: Test): void {
    form.test = test;
    if (!old && isReady(test))
      form.level = ["max_recipients", "no_attachment"].includes(test) ? "ask" : "deny";
  }

  const lengths = (usual: string[], own: string | null = null): (readonly [string, string])[] =>
    [...new Set([...usual, own ?? ""])].filter(Boolean).map((each) => [each, sayLength(each)]);
</script>

<EditDialog
  title={t(old ? "rules-edit" : "rules-add")}
  edit={async () => (await api.tryPolicyRule(index, form.matcher, rule)).edit}
  isReady={!isBlank && hasATool && !trial.error}
  {onclose}
>
  {#if isAdvanced}
    <Field name={t("form-tool")} note={t("form-tool-note")}>
      <input type="text" spellcheck="false" bind:value={form.matcher} />
    </Field>
    <Suggestions names={tools.value ?? []} onpick={(tool: string) => (form.matcher = tool)} />
  {/if}
  <div class="line">
    <Field name={t("form-test")}>
      <Select
        label={t("form-test")}
        value={form.test}
        options={[...READY, ...(isAdvanced ? ADVANCED : [])].map(
          (test) => [test, t(`form-${dashed(test)}`)] as const,
        )}
        onchange={choose}
      />
    </Field>
    <Field name={t("form-otherwise")}>
      <Select
        label={t("form-otherwise")}
        value={form.level}
        options={LEVELS.map((level) => [level, t(`form-${level}`)] as const)}
        onchange={(level: Level) => (form.level = level)}
      />
    </Field>
  </div>
  {#if form.test === "user_approval" || form.test === "send_approval"}
    <Field name={t("form-keywords")} note={t("form-keywords-note")}>
      <textarea rows="2" bind:value={form.keywords}></textarea>
    </Field>
  {:else if isForParties}
    <Field name={t("form-parties")} note={t("form-parties-note")}>
      <textarea rows="3" spellcheck="false" placeholder="ourco.example" bind:value={form.value}
      ></textarea>
    </Field>
  {:else if form.test === "max_recipients"}
    <Field name={t("form-max")} note={t("form-recipients-note")}>
      <input type="text" inputmode="numeric" bind:value={form.max} />
    </Field>
  {:else if form.test === "hours"}
    <div class="line">
      <Field name={t("form-from")}><input type="text" bind:value={form.from} /></Field>
      <Field name={t("form-until")}><input type="text" bind:value={form.until} /></Field>
    </div>
    <Switch
      name={t("form-weekdays")}
      isOn={form.isForWeekdays}
      onchange={(isOn: boolean) => (form.isForWeekdays = isOn)}
    />
  {:else if isALimit(form.test)}
    <div class="line">
      <Field name={t("form-max")}>
        <input type="text" inputmode="numeric" bind:value={form.max} />
      </Field>
      <Field name={t("form-per")}>
        <Select
          label={t("form-per")}
          value={form.per}
          options={lengths(["1m", "10m", "1h", "1d", "7d"], old?.rule.per)}
          onchange={(per: string) => (form.per = per)}
        />
      </Field>
      <Field name={t("form-cooldown")}>
        <Select
          label={t("form-cooldown")}
          value={form.cooldown}
          options={[["", t("form-none")], ...lengths(["10s", "1m", "5m"], old?.rule.cooldown)]}
          onchange={(cooldown: string) => (form.cooldown = cooldown)}
        />
      </Field>
    </div>
  {:else if !rule.check}
    <div class="line top">
      <Field name={t("form-field")} note={t("form-field-note")}>
        <input type="text" spellcheck="false" bind:value={form.field} />
      </Field>
      {#if form.test === "one_of"}
        <Field name={t("form-values")}>
          <textarea rows="3" spellcheck="false" bind:value={form.value}></textarea>
        </Field>
      {:else}
        <Field name={t(form.test === "equals" ? "form-value" : "form-pattern")}>
          <input type="text" spellcheck="false" bind:value={form.value} />
        </Field>
      {/if}
    </div>
  {/if}
  {#if isAdvanced}
    <Field name={t("form-reason")}><input type="text" bind:value={form.reason} /></Field>
  {/if}
  <div class="stack" role="status">
    {#if !isBlank && trial.error}
      <Notice tone="warn" text={say(trial.error)} />
    {:else if !isBlank && trial.value}
      <p class="sentence">{say(trial.value.sentence)}</p>
      {#if trial.value.note}<Notice tone="brand" text={say(trial.value.note)} />{/if}
      {#if trial.value.is_idle}<Notice tone="warn" text={t("form-idle")} />{/if}
    {/if}
  </div>
  {#if !isAdvanced}
    <p><button class="link" onclick={() => (isAdvanced = true)}>{t("form-advanced")}</button></p>
  {/if}
</EditDialog>
