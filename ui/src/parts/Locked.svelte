<!-- Says who has set something that the person cannot change. -->
<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";

  const { text }: { text: string } = $props();
</script>

<p class="quiet"><Lock size={14} aria-hidden="true" />{text}</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  p > :global(svg) {
    flex: none;
  }
</style>
