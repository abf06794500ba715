<!-- The permission rules in Claude Code's settings. -->
<script lang="ts">
  import Row from "../../parts/Row.svelte";
  import { dashed } from "../../status";
  import type { ClaudeView, PermissionView, Scope, Starter } from "../../types";
  import { say, t } from "../../words";
  import Actions from "./Actions.svelte";
  import FileCard from "./FileCard.svelte";
  import PermissionForm from "./PermissionForm.svelte";
  import { change, chosen } from "./settings.svelte";

  const STARTERS: readonly Starter[] = ["secrets", "read_only", "fixed_list"];

  const { view }: { view: ClaudeView } = $props();
  let editing = $state.raw<{ scope: Scope; old?: PermissionView }>();

  function remove({ sentence, text }: PermissionView, scope: Scope): Promise<boolean> {
    return change({ change: "remove_rule", old: [sentence.list, text] }, scope);
  }
</script>

<div class="line">
  <div class="grow">
    <h2>{t("permissions-title")}</h2>
    <p class="quiet">{t("permissions-note")}</p>
  </div>
  <button class="primary" onclick={() => (editing = { scope: chosen.scope })}>
    {t("rules-add")}
  </button>
</div>

{#each view.files as file (file.path)}
  {const { scope } = $derived(file)}
  <FileCard {file}>
    {#each file.rules as old, at (at)}
      <Row name={say(old.words)} note={old.text}>
        <Actions
          {scope}
          about={old.text}
          actions={[
            ["edit", () => (editing = { scope, old })],
            ["remove", () => remove(old, scope)],
          ]}
        />
      </Row>
    {:else}
      <p class="quiet">{t("permissions-empty")}</p>
    {/each}
  </FileCard>
{/each}

<section class="card stack">
  <h2>{t("starter-title")}</h2>
  {#each STARTERS as set (set)}
    <Row name={t(`starter-${dashed(set)}`)} note={t(`starter-${dashed(set)}-note`)}>
      <button onclick={() => change({ change: "starter", set })}>{t("starter-add")}</button>
    </Row>
  {/each}
</section>

{#if editing}<PermissionForm
    {...editing}
    connectors={view.connectors}
    onclose={() => (editing = undefined)}
  />{/if}
