<!-- Rows of the log. The sends that one answer covered are one row, which opens to them. -->
<script lang="ts">
  import { folderName } from "../../status";
  import type { Entry } from "../../types";
  import { clock, t } from "../../words";
  import BatchRow from "./BatchRow.svelte";
  import EntryRow from "./EntryRow.svelte";
  import type { Hints } from "./hints.svelte";

  interface Props {
    entries: readonly Entry[];
    hints: Hints;
    isFolded?: boolean;
    /** Each conversation's rows stand together, under its name. */
    isGrouped?: boolean;
  }

  const { entries, hints, isFolded = true, isGrouped = false }: Props = $props();
  const groupOf = (entry: Entry): string =>
    isGrouped ? entry.session || `#${String(entry.id)}` : "";
  const groups = $derived(
    [...new Set(entries.map(groupOf))].map((key) => ({
      key,
      rows: entries.filter((entry) => groupOf(entry) === key),
    })),
  );
</script>

{#each groups as { key, rows } (key)}
  {const [latest] = $derived(rows)}
  {#if isGrouped && latest?.session}
    <li class="conversation quiet" title={latest.session}>
      {t("activity-conversation", { project: folderName(latest.project), at: clock(latest.at) })}
    </li>
  {/if}
  {#each rows as entry (entry.id)}
    {#if entry.batch && isFolded}
      <BatchRow first={entry} batch={entry.batch} {hints} />
    {:else}
      <EntryRow {entry} {hints} />
    {/if}
  {/each}
{/each}

<style>
  .conversation {
    padding: var(--s2) var(--s4);
    font-weight: 600;
  }
</style>
