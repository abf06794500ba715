<!-- The sends of one batch, as one row that opens to show each. -->
<script lang="ts">
  import { api } from "../../api";
  import { Latest } from "../../latest.svelte";
  import { app } from "../../state.svelte";
  import { folderName, toolName } from "../../status";
  import type { Entry } from "../../types";
  import { clock, t } from "../../words";
  import EntryRow from "./EntryRow.svelte";
  import { EVERYTHING } from "./feed.svelte";
  import type { Hints } from "./hints.svelte";

  const MOST = 1000;

  const { first, batch, hints }: { first: Entry; batch: string; hints: Hints } = $props();
  const all = new Latest<Entry[]>();
  let isOpen = $state(false);

  const sends = $derived(all.value?.toReversed() ?? [first]);
  const went = $derived(sends.filter(({ outcome }) => outcome === "ran").length);
  const approver = $derived(sends.find(({ approved_by }) => approved_by)?.approved_by);

  $effect(() => {
    const before = app.overview.newest_entry + 1;
    void all.follow(api.activity({ ...EVERYTHING, batch, before, after: null }, MOST));
  });
</script>

<li class="entry">
  <div class="line">
    <span class="action" data-tone="brand">{t("activity-batch")}</span>
    <strong class="grow">{t("activity-sends", { count: sends.length, went })}</strong>
    <span class="quiet" title={first.project}>
      {[toolName(first.source), folderName(first.project)].filter(Boolean).join(" · ")}
    </span>
    <time class="quiet" datetime={first.at}>{clock(first.at)}</time>
  </div>
  {#if approver}<p class="ending quiet">{t(`approver-${approver}`)}</p>{/if}
  <p class="line">
    <button class="link" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {isOpen ? t("activity-fewer") : t("activity-open-batch")}
    </button>
  </p>
  {#if isOpen}
    <ul>
      {#each sends as entry (entry.id)}<EntryRow {entry} {hints} />{/each}
    </ul>
  {/if}
</li>

<style>
  ul {
    border-left: 2px solid var(--line);
  }
</style>
