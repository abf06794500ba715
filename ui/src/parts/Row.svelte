<!-- One setting: its name, a word on it, and its control, which is given the name's id. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { name, note, children }: { name: string; note?: string; children?: Snippet<[string]> } =
    $props();
  const id = $props.id();
</script>

<div class="row">
  <div class="grow">
    <p {id}>{name}</p>
    {#if note}<p class="quiet">{note}</p>{/if}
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
