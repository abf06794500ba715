<!-- The form for adding or changing a permission rule. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../../api";
  import { Latest } from "../../latest.svelte";
  import Field from "../../parts/Field.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Select from "../../parts/Select.svelte";
  import Suggestions from "../../parts/Suggestions.svelte";
  import { app } from "../../state.svelte";
  import { dashed } from "../../status";
  import type {
    RuleList,
    PermissionTrial,
    PermissionView,
    Scope,
    Sentence,
    Subject,
  } from "../../types";
  import { say, t } from "../../words";
  import FormDialog from "./FormDialog.svelte";

  const LISTS: readonly RuleList[] = ["deny", "ask", "allow"];
  /** What the person must name for each, if anything. */
  const OBJECTS: Record<Subject, string | null> = {
    command_start: "command",
    command: "command",
    any_command: null,
    read: "files",
    edit: "files",
    site: "site",
    search: null,
    connector: "connector",
    written: "rule",
  };
  const SUBJECTS = Object.keys(OBJECTS) as Subject[];

  interface Props {
    scope: Scope;
    old?: PermissionView;
    connectors: readonly string[];
    onclose: () => void;
  }

  const { scope, old, connectors, onclose }: Props = $props();
  const sentence: Sentence = $state({
    ...(untrack(() => old?.sentence) ?? { list: "ask", subject: "command_start", text: "" }),
  });
  const trial = new Latest<PermissionTrial>();
  const object = $derived(OBJECTS[sentence.subject]);

  $effect(() => void trial.follow(api.tryRule({ ...sentence })));

  async function pick(): Promise<void> {
    const folder = await api.folderToName();
    if (folder !== null) sentence.text = `${folder}/**`;
  }
</script>

<FormDialog
  title={t(old ? "rules-edit" : "rules-add")}
  {scope}
  edit={{
    change: "save_rule",
    old: old ? [old.sentence.list, old.text] : null,
    new: trial.value?.sentence ?? { ...sentence },
  }}
  isReady={!!trial.value}
  {onclose}
>
  <div class="line top">
    <Field name={t("permissions-when")}>
      <Select
        label={t("permissions-when")}
        value={sentence.subject}
        options={SUBJECTS.map((subject) => [subject, t(`subject-${dashed(subject)}`)] as const)}
        onchange={(subject: Subject) => (sentence.subject = subject)}
      />
    </Field>
    {#if object}
      <Field
        name={t(`object-${object}`)}
        note={t(`object-${object}-note`)}
        fault={sentence.text ? trial.error : undefined}
      >
        <input type="text" spellcheck="false" bind:value={sentence.text} />
      </Field>
      {#if object === "files"}
        <button type="button" onclick={() => app.attempt(pick)}>{t("permissions-pick")}</button>
      {/if}
    {/if}
  </div>
  {#if object === "connector"}
    <Suggestions names={connectors} onpick={(name: string) => (sentence.text = name)} />
  {/if}
  <Field name={t("permissions-then")}>
    <Select
      label={t("permissions-then")}
      value={sentence.list}
      options={LISTS.map((list) => [list, t(`then-${list}`)] as const)}
      onchange={(list: RuleList) => (sentence.list = list)}
    />
  </Field>
  {#if trial.value}
    <div class="sentence">
      <p>{say(trial.value.words)}</p>
      <p class="quiet">{t("permissions-written", { rule: trial.value.rule })}</p>
    </div>
    {#if trial.value.is_idle}<Notice tone="warn" text={t("permissions-idle")} />{/if}
  {/if}
</FormDialog>
