<!-- A control under its name, with a word of help. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { name, note, children }: { name: string; note?: string; children: Snippet } = $props();
</script>

<label>
  <span>{name}</span>
  {@render children()}
  {#if note}<span class="quiet">{note}</span>{/if}
</label>

<style>
  label {
    display: flex;
    flex-direction: column;
    gap: var(--s1);
    min-width: 0;
  }

  :global(.line) > label {
    flex: 1;
  }
</style>
