<!-- Rows of the log. The sends that one answer covered are one row, which opens to them. -->
<script lang="ts">
  import type { Entry } from "../../types";
  import BatchRow from "./BatchRow.svelte";
  import EntryRow from "./EntryRow.svelte";
  import type { Hints } from "./hints.svelte";

  const { entries, hints, isFolded = true }: { entries: readonly Entry[]; hints: Hints; isFolded?: boolean } = $props();
</script>

{#each entries as entry (entry.id)}
  {#if entry.batch && isFolded}
    <BatchRow first={entry} batch={entry.batch} {hints} />
  {:else}
    <EntryRow {entry} {hints} />
  {/if}
{/each}
