<!-- The form for adding or changing a hook. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../../api";
  import { Latest } from "../../latest.svelte";
  import Field from "../../parts/Field.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Select from "../../parts/Select.svelte";
  import Switch from "../../parts/Switch.svelte";
  import { toolName } from "../../status";
  import type { HookForm, HookTrial, HookView, Scope } from "../../types";
  import { t } from "../../words";
  import FormDialog from "./FormDialog.svelte";

  const TYPES = ["command", "http", "prompt", "agent"];
  const BLANK: HookForm = {
    event: "PostToolUse",
    matcher: "",
    type: "command",
    text: "",
    headers: "",
    model: "",
    timeout: "",
    is_async: false,
  };

  interface Props {
    scope: Scope;
    old?: HookView;
    events: readonly string[];
    onclose: () => void;
  }

  const { scope, old, events, onclose }: Props = $props();
  const start = untrack(() => old?.form ?? BLANK);
  const form = $state({ ...start });
  const trial = new Latest<HookTrial>();
  const faults = $derived(trial.value?.faults ?? {});
  const matcherNote = $derived.by(() => {
    const tools = trial.value?.matches?.map(toolName).join(", ");
    if (tools === undefined) return t("hooks-matcher-note");
    if (["", "*"].includes(form.matcher.trim())) return t("hooks-matches-all");
    return tools ? t("hooks-matches", { tools }) : t("hooks-matches-none");
  });

  $effect(() => void trial.follow(api.tryHook({ ...form })));
</script>

<FormDialog
  title={t(old ? "hooks-edit" : "hooks-add")}
  {scope}
  edit={{ change: "save_hook", id: old?.id ?? null, form: { ...form } }}
  isReady={!!trial.value && Object.keys(faults).length === 0}
  {onclose}
>
  <div class="line top">
    <Field name={t("hooks-event")} note={form.event}>
      <Select
        label={t("hooks-event")}
        value={form.event}
        options={[...new Set([...events, start.event])].map(
          (event) => [event, t("hook-event", { event })] as const,
        )}
        onchange={(event: string) => (form.event = event)}
      />
    </Field>
    {#if trial.value?.takes_a_matcher}
      <Field name={t("hooks-matcher")} note={matcherNote} fault={faults.matcher}>
        <input type="text" spellcheck="false" bind:value={form.matcher} />
      </Field>
    {/if}
  </div>
  {#if TYPES.includes(start.type)}
    <Field name={t("hooks-type")} fault={faults.type}>
      <Select
        label={t("hooks-type")}
        value={form.type}
        options={TYPES.map((type) => [type, t(`handler-${type}`)] as const)}
        onchange={(type: string) => (form.type = type)}
      />
    </Field>
    <Field name={t(`text-${form.type}`)} fault={form.text || old ? faults.text : undefined}>
      <textarea rows={form.type === "http" ? 1 : 2} spellcheck="false" bind:value={form.text}
      ></textarea>
    </Field>
  {:else}
    <Notice tone="plain" text={t("hooks-other-type")} />
  {/if}
  <div class="line top">
    {#if form.type === "http"}
      <Field name={t("hooks-headers")} note={t("hooks-headers-note")} fault={faults.headers}>
        <textarea rows="2" spellcheck="false" bind:value={form.headers}></textarea>
      </Field>
    {:else if form.type === "prompt" || form.type === "agent"}
      <Field name={t("hooks-model")}>
        <input type="text" spellcheck="false" bind:value={form.model} />
      </Field>
    {/if}
    <Field name={t("hooks-timeout")} fault={faults.timeout}>
      <input type="text" inputmode="decimal" bind:value={form.timeout} />
    </Field>
  </div>
  {#if form.type === "command"}
    <Switch
      name={t("hooks-async")}
      note={t("hooks-async-note")}
      isOn={form.is_async}
      onchange={(isOn: boolean) => (form.is_async = isOn)}
    />
  {/if}
  {#if trial.value?.shows_values}<Notice tone="warn" text={t("warning-model-hook")} />{/if}
</FormDialog>
