<!-- The hooks in Claude Code's settings. -->
<script lang="ts">
  import Row from "../../parts/Row.svelte";
  import type { ClaudeView, HookView, Scope } from "../../types";
  import { say, t } from "../../words";
  import Actions from "./Actions.svelte";
  import FileCard from "./FileCard.svelte";
  import HookDialog from "./HookDialog.svelte";
  import { change, chosen } from "./settings.svelte";

  const { view }: { view: ClaudeView } = $props();
  let editing = $state.raw<{ scope: Scope; old?: HookView }>();
</script>

<div class="line">
  <div class="grow">
    <h2>{t("tab-hooks")}</h2>
    <p class="quiet">{t("hooks-note")}</p>
  </div>
  <button class="primary" onclick={() => (editing = { scope: chosen.scope })}>
    {t("hooks-add")}
  </button>
</div>

{#each view.files as file (file.path)}
  {const { scope } = $derived(file)}
  {const garims = $derived(file.hooks.filter((hook) => hook.is_garims))}
  <FileCard {file}>
    {#each file.hooks.filter((hook) => !hook.is_garims) as old, at (at)}
      {const { id, is_on } = $derived(old)}
      <Row name={say(old.when)} note={say(old.what)}>
        {#if !is_on}<span class="badge" data-tone="plain">{t("hooks-off")}</span>{/if}
        <Actions
          {scope}
          about={say(old.what)}
          actions={[
            [
              is_on ? "hooks-switch-off" : "hooks-switch-on",
              () => change({ change: "switch_hook", id }, scope),
            ],
            ["edit", () => (editing = { scope, old })],
            ["remove", () => change({ change: "remove_hook", id }, scope)],
          ]}
        />
      </Row>
    {:else}
      <p class="quiet">{t("hooks-empty")}</p>
    {/each}
    {#if garims.length > 0}
      <details>
        <summary class="quiet">{t("hooks-garims", { count: garims.length })}</summary>
        <div class="stack">
          {#each garims as hook, at (at)}<Row name={say(hook.when)} note={say(hook.what)} />{/each}
        </div>
      </details>
    {/if}
  </FileCard>
{/each}

{#if editing}
  <HookDialog {...editing} events={view.events} onclose={() => (editing = undefined)} />
{/if}

<style>
  details > div {
    margin-top: var(--s2);
  }
</style>
