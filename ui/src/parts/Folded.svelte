<!-- A list of the person's own. A long one shows its latest entries, and can be searched or opened. -->
<script lang="ts" generics="Entry extends { text: string }">
  import type { Snippet } from "svelte";
  import { number, t } from "../words";

  const FOLDED = 6;
  /** An opened list scrolls by itself, and grows by this many. */
  const STEP = 500;

  interface Props {
    entries: readonly Entry[];
    /** What to say of a list with no entry. */
    empty: string;
    row: Snippet<[Entry]>;
  }

  const { entries, empty, row }: Props = $props();
  let sought = $state("");
  let most = $state(FOLDED);

  const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const isLong = $derived(entries.length > FOLDED);
  const matches = $derived(
    entries.filter(({ text }) => !isLong || plain(text).includes(plain(sought))).reverse(),
  );
  const searchName = $derived(t("list-search", { count: number(entries.length) }));
</script>

{#if isLong}
  <input type="search" aria-label={searchName} placeholder={searchName} bind:value={sought} />
{/if}
<ul class={{ isOpen: most > FOLDED }}>
  {#each matches.slice(0, most) as entry, at (at)}
    {@render row(entry)}
  {:else}
    <li class="quiet">{isLong ? t("list-no-match") : empty}</li>
  {/each}
</ul>
{#if matches.length > FOLDED}
  <p class="line">
    {#if matches.length > most}
      <button class="link" onclick={() => (most += STEP)}>
        {matches.length > most + STEP
          ? t("activity-more")
          : t("list-all", { count: number(matches.length) })}
      </button>
    {/if}
    {#if most > FOLDED}
      <button class="link" onclick={() => (most = FOLDED)}>{t("list-fewer")}</button>
    {/if}
  </p>
{/if}

<style>
  .isOpen {
    max-height: 360px;
    overflow-y: auto;
  }
</style>
