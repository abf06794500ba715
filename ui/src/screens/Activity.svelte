<!-- The log, a page at a time, with its search and its export. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { untrack } from "svelte";
  import { KINDS } from "../kinds";
  import { api } from "../api";
  import Notice from "../parts/Notice.svelte";
  import Problem from "../parts/Problem.svelte";
  import Select from "../parts/Select.svelte";
  import { app } from "../state.svelte";
  import { dashed } from "../status";
  import type { Action, Kind } from "../types";
  import { say, t } from "../words";
  import Entries from "./activity/Entries.svelte";
  import { EVERYTHING, Feed, type Search } from "./activity/feed.svelte";
  import Period from "./activity/Period.svelte";
  import { Hints } from "./activity/hints.svelte";

  const ACTIONS: Action[] = [
    "hidden",
    "shown",
    "restored",
    "passed",
    "warned",
    "asked",
    "refused",
    "blocked",
    "withheld",
    "unchecked",
    "injection",
    "sent_as_typed",
    "revealed",
    "paused",
  ];

  const feed = new Feed();
  const hints = new Hints();
  let search = $state.raw(EVERYTHING);
  let heading = $state<HTMLElement>();
  const newest = $derived(app.overview.newest_entry);

  $effect(() => {
    // Not `newest`: an outcome changes the overview without adding an entry.
    const wanted = [search, feed.cursors, app.overview.newest_entry] as const;
    void untrack(() => feed.load(...wanted));
    untrack(() => {
      hints.renew();
    });
  });

  /** A new search starts at its first page. */
  function searchFor(wanted: Search): void {
    search = wanted;
    feed.cursors = [];
  }

  function narrow(change: Partial<Search>): void {
    searchFor({ ...search, ...change });
  }

  function turn(direction: "newer" | "older"): void {
    feed[direction]();
    heading?.focus();
  }

  async function save(): Promise<void> {
    const count = await api.export({ ...search, before: null, after: null });
    if (count !== null) app.tell("activity-exported", { count });
  }
</script>

<div class="line">
  <h1 class="grow" tabindex="-1" bind:this={heading}>{t("screen-activity")}</h1>
  <button disabled={!feed.entries?.length} onclick={() => app.attempt(save)}>
    <Download size={16} aria-hidden="true" />{t("activity-export")}
  </button>
</div>

<div class="line" role="search">
  <input
    class="grow"
    type="search"
    aria-label={t("activity-search")}
    placeholder={t("activity-search")}
    bind:value={
      () => search.text,
      (text) => {
        narrow({ text });
      }
    }
  />
  <Select
    label={t("column-action")}
    value={search.action}
    options={[
      [null, t("activity-all-actions")],
      ...ACTIONS.map((action) => [action, t(`action-${dashed(action)}`)] as const),
    ]}
    onchange={(action: Action | null) => {
      narrow({ action });
    }}
  />
  <Select
    label={t("privacy-kinds")}
    value={search.kind}
    options={[
      [null, t("activity-all-kinds")],
      ...KINDS.map((kind) => [kind, t(`kind-${kind}`)] as const),
    ]}
    onchange={(kind: Kind | null) => {
      narrow({ kind });
    }}
  />
</div>

<Period {search} onchange={searchFor} />

{#if feed.error}<Problem message={feed.error} />{/if}
{#if hints.error}
  <Notice tone="warn" text={say(hints.error)}>
    <button onclick={() => app.attempt(() => api.unlock().then(() => hints.retry()))}>
      {t(app.overview.status.key_locked ? "home-unlock" : "try-again")}
    </button>
  </Notice>
{:else if search.text && app.overview.status.key_locked}
  <Notice tone="warn" text={t("activity-locked-search")}>
    <button onclick={() => app.attempt(() => api.unlock().then(() => searchFor({ ...search })))}>
      {t("home-unlock")}
    </button>
  </Notice>
{/if}

{#if feed.entries?.length}
  <ul class="card">
    <Entries entries={feed.entries} {hints} isFolded={!search.action} isGrouped />
  </ul>
{:else if feed.entries}
  <div class="empty card stack">
    {#if newest === 0}
      <h2>{t("activity-empty")}</h2>
      <p class="quiet">{t("activity-empty-how")}</p>
    {:else}
      <h2>{t("activity-no-match")}</h2>
      <button
        onclick={() => {
          searchFor(EVERYTHING);
        }}
      >
        {t("activity-show-all")}
      </button>
    {/if}
  </div>
{/if}

{#if feed.hasOlder || feed.cursors.length > 0}
  <div class="pages line">
    <button
      disabled={feed.cursors.length === 0}
      onclick={() => {
        turn("newer");
      }}
    >
      {t("activity-newer")}
    </button>
    <span class="quiet">{t("activity-page", { number: feed.cursors.length + 1 })}</span>
    <button
      disabled={!feed.hasOlder}
      onclick={() => {
        turn("older");
      }}
    >
      {t("activity-older")}
    </button>
  </div>
{/if}

<style>
  [role="search"] input[type="search"] {
    min-width: 9rem;
  }

  [role="search"] :global(select) {
    max-width: 12rem;
  }

  ul {
    padding: 0;
  }

  .empty {
    align-items: center;
    padding: 64px var(--s6);
    text-align: center;
  }

  .pages {
    justify-content: center;
    gap: var(--s4);
  }
</style>
