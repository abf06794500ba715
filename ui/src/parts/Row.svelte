<!-- One setting: its name, a word on it, and its control, which is given the name's id. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Locked from "./Locked.svelte";

  interface Props {
    name: string;
    note?: string | undefined;
    /** Who has set it, if the person cannot. */
    lock?: string | undefined;
    details?: Snippet;
    children?: Snippet<[string]>;
  }

  const { name, note, lock, details, children }: Props = $props();
  const id = $props.id();
</script>

<div class="row">
  <div class="grow">
    <p {id}>{name}</p>
    {@render details?.()}
    {#if note}<p class="quiet">{note}</p>{/if}
    {#if lock}<Locked text={lock} />{/if}
  </div>
  {@render children?.(id)}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: var(--s4);
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
  }
</style>
