<!-- The company's rules and the person's own, in words. -->
<script lang="ts">
  import { who } from "../../company";
  import Locked from "../../parts/Locked.svelte";
  import Notice from "../../parts/Notice.svelte";
  import { app } from "../../state.svelte";
  import { toolName } from "../../status";
  import { say, t } from "../../words";
  import PolicyEditor from "./PolicyEditor.svelte";
  import RuleForm from "./RuleForm.svelte";
  import { editPolicy } from "./rules";

  const { policy } = $derived(app.overview);
  /** A rule's index, a new rule, or the whole file. */
  let editing = $state<number | "new" | "file">();

  function close(): void {
    editing = undefined;
  }

  const remove = (index: number): Promise<boolean> =>
    editPolicy(policy.text, { change: "remove", index });
</script>

<section class="card stack">
  <div class="line">
    <div class="grow">
      <h2>{t("rules-title")}</h2>
      <p class="quiet">{t("rules-note")}</p>
    </div>
    <button disabled={!!policy.mistake} onclick={() => (editing = "new")}>{t("rules-add")}</button>
  </div>
  {#if policy.company_rules.length > 0}
    <ul>
      {#each policy.company_rules as { matcher, sentence }, index (index)}
        <li class="line">
          <div class="grow">
            {#if !["", "*"].includes(matcher)}<p class="quiet">{toolName(matcher)}</p>{/if}
            <p>{say(sentence)}</p>
          </div>
          <Locked text={who()} />
        </li>
      {/each}
    </ul>
  {/if}
  {#if policy.mistake}
    <Notice tone="bad" text={t("guard-broken", { cause: say(policy.mistake) })}>
      <button onclick={() => (editing = "file")}>{t("rules-mend")}</button>
    </Notice>
  {:else}
    <ul>
      {#each policy.rules as { matcher, rule, sentence, for_both_shells }, index (index)}
        {const text = $derived(say(sentence))}
        <li class="line">
          <div class="grow">
            {#if !["", "*"].includes(matcher)}<p class="quiet">{toolName(matcher)}</p>{/if}
            <p>{text}</p>
            {#if for_both_shells}
              {const edit = $derived({
                change: "save",
                index,
                matcher: for_both_shells,
                rule,
              } as const)}
              <Notice tone="warn" text={t("rules-bash-alone")}>
                <button onclick={() => editPolicy(policy.text, edit)}>
                  {t("rules-both-shells")}
                </button>
              </Notice>
            {/if}
          </div>
          <button class="link" aria-label="{t('edit')}: {text}" onclick={() => (editing = index)}>
            {t("edit")}
          </button>
          <button class="link" aria-label="{t('remove')}: {text}" onclick={() => remove(index)}>
            {t("remove")}
          </button>
        </li>
      {:else}
        <li class="quiet">{t("rules-empty")}</li>
      {/each}
    </ul>
    <p><button class="link" onclick={() => (editing = "file")}>{t("rules-editor")}</button></p>
  {/if}
</section>

{#if editing === "file"}
  <PolicyEditor onclose={close} />
{:else if editing !== undefined}
  <RuleForm index={editing === "new" ? null : editing} onclose={close} />
{/if}

<style>
  li {
    padding: var(--s2) 0;
    border-top: 1px solid var(--line);
  }

  ul + p {
    margin: calc(-1 * var(--s2));
  }
</style>
