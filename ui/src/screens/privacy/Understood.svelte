<!-- The words that Garim has read in a list, the other ways to read it, and what it had to leave out. -->
<script lang="ts">
  import Notice from "../../parts/Notice.svelte";
  import Select from "../../parts/Select.svelte";
  import type { WordList } from "../../types";
  import { number, say, t } from "../../words";

  const MOST_WORDS = 24;
  const MOST_FAULTS = 5;

  interface Props {
    list: WordList;
    picked: number;
    onpick: (at: number) => void;
  }

  const { list, picked, onpick }: Props = $props();
  const words = $derived(list.readings[picked]?.words ?? []);
  const faults = $derived(list.readings[picked]?.left_out ?? []);
  const more = (count: number): string => t("own-and-more", { count: number(count) });
</script>

<div class="line">
  <p class="grow" role="status">{t("own-understood", { count: words.length })}</p>
  {#if list.readings.length > 1}
    <Select
      label={t("own-reading")}
      value={picked}
      options={list.readings.map((reading, at) => [at, say(reading.name)] as const)}
      onchange={onpick}
    />
  {/if}
</div>
<ul class="words">
  {#each words.slice(0, MOST_WORDS) as word (word)}
    <li class="word">{word}</li>
  {/each}
  {#if words.length > MOST_WORDS}<li class="quiet">{more(words.length - MOST_WORDS)}</li>{/if}
</ul>
{#each faults.slice(0, MOST_FAULTS) as fault, at (at)}
  <Notice tone="warn" text={say(fault)} />
{/each}
{#if faults.length > MOST_FAULTS}<p class="quiet">{more(faults.length - MOST_FAULTS)}</p>{/if}

<style>
  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--s2);
  }

  .words li {
    min-height: 0;
    padding: 2px var(--s2);
    border: 0;
  }

  .words .word {
    border: 1px solid var(--edge);
    border-radius: var(--radius);
  }

  .line :global(select) {
    max-width: 16rem;
  }
</style>
