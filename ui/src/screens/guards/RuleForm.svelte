<script lang="ts">
  import { untrack } from "svelte";
  import Field from "../../parts/Field.svelte";
  import Select from "../../parts/Select.svelte";
  import { app } from "../../state.svelte";
  import { dashed } from "../../status";
  import type { Level } from "../../types";
  import { t } from "../../words";
  import EditDialog from "./EditDialog.svelte";
  import { formOf, ruleOf, sayLength, sentence, type Test, TESTS } from "./rules";

  const LEVELS: readonly Level[] = ["deny", "ask", "warn"];

  const { index, onclose }: { index: number | null; onclose: () => void } = $props();
  const old = untrack(() => app.overview.policy.rules[index ?? -1]);
  const form = $state(formOf(old));
  const rule = $derived(ruleOf(form, old?.rule));
  const isComplete = $derived(
    rule.check ? /^\d{0,9}$/.test(form.max.trim()) : !!form.field.trim() && !!form.value.trim(),
  );
  // A new rule with no tool would apply to every one, reading included.
  const isReady = $derived(isComplete && (form.matcher.trim() !== "" || old?.matcher === ""));

  const lengths = (usual: string[], own: string | null = null): (readonly [string, string])[] =>
    [...new Set([...usual, own ?? ""])].filter(Boolean).map((each) => [each, sayLength(each)]);
</script>

<EditDialog
  title={t(old ? "rules-edit" : "rules-add")}
  edit={{ change: "save", index, matcher: form.matcher, rule }}
  {isReady}
  {onclose}
>
  <Field name={t("form-tool")} note={t("form-tool-note")}>
    <input type="text" list="tools" spellcheck="false" bind:value={form.matcher} />
  </Field>
  <div class="line">
    <Field name={t("form-test")}>
      <Select
        label={t("form-test")}
        value={form.test}
        options={TESTS.map((test) => [test, t(`form-${dashed(test)}`)] as const)}
        onchange={(test: Test) => (form.test = test)}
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
  {#if form.test === "user_approval"}
    <Field name={t("form-keywords")} note={t("form-keywords-note")}>
      <textarea rows="2" bind:value={form.keywords}></textarea>
    </Field>
  {:else if form.test === "rate_limit"}
    <div class="line">
      <Field name={t("form-max")}>
        <input type="text" inputmode="numeric" aria-invalid={!isComplete} bind:value={form.max} />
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
  {:else}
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
  <Field name={t("form-reason")}><input type="text" bind:value={form.reason} /></Field>
  {#if isComplete}<p class="sentence">{sentence(rule)}</p>{/if}
</EditDialog>
