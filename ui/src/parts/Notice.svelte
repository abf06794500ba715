<!-- A sentence that needs attention, with room for the next step. -->
<script lang="ts">
  import Info from "@lucide/svelte/icons/info";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";
  import type { Tone } from "../status";

  const { tone, text, children }: { tone: Tone; text: string; children?: Snippet } = $props();
  const Icon = $derived(tone === "warn" || tone === "bad" ? TriangleAlert : Info);
</script>

<div class="notice" data-tone={tone} role={tone === "bad" ? "alert" : undefined}>
  <Icon size={18} aria-hidden="true" />
  <div class="line grow">
    <p>{text}</p>
    {@render children?.()}
  </div>
</div>

<style>
  .notice {
    display: flex;
    gap: var(--s2);
    padding: var(--s3);
    border-radius: var(--radius);
    background: var(--tone-soft);
  }

  .notice > :global(svg) {
    margin-top: 2px;
    color: var(--tone);
  }

  p {
    flex-basis: 100%;
  }
</style>
