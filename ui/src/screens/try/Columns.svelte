<!-- The headers of the text's tables. A press on one hides that column everywhere, or shows it again. -->
<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import { api } from "../../api";
  import { app } from "../../state.svelte";
  import type { TableColumn } from "../../types";
  import { t } from "../../words";

  const { columns }: { columns: readonly TableColumn[] } = $props();
  const suggested = $derived(
    columns.filter((column) => column.is_sensitive && column.hidden_by === null),
  );

  async function toggle({ header, hidden_by }: TableColumn): Promise<void> {
    if (hidden_by === null) {
      await api.hide("columns", [header]);
      app.tell("try-column-hidden", { header });
    } else {
      await api.unhide("columns", [hidden_by]);
      app.tell("hide-removed");
    }
  }
</script>

<div class="line" role="group" aria-labelledby="columns">
  <span id="columns" class="quiet">{t("try-columns")}</span>
  {#each columns as column (column.header)}
    <button
      class={{ isSuggested: suggested.includes(column) }}
      aria-pressed={column.hidden_by !== null}
      onclick={() => app.attempt(() => toggle(column))}
    >
      {#if column.hidden_by !== null}<EyeOff size={14} aria-hidden="true" />{/if}{column.header}
    </button>
  {/each}
</div>
{#if suggested.length > 0}
  <p class="quiet">
    {t("try-columns-suggested", {
      headers: suggested.map((column) => column.header).join(t("list-separator")),
    })}
  </p>
{/if}

<style>
  button {
    min-height: 28px;
    padding: 0 var(--s2);
  }

  .isSuggested {
    border-color: var(--warn);
    color: var(--warn);
  }

  button[aria-pressed="true"] {
    border-color: var(--brand);
    background: var(--brand-soft);
    color: var(--brand);
  }
</style>
