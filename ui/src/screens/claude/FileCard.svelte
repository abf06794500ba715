<!-- What one settings file holds. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Notice from "../../parts/Notice.svelte";
  import type { FileView } from "../../types";
  import { say, t } from "../../words";

  const { file, children }: { file: FileView; children: Snippet } = $props();
</script>

<section class="card stack">
  <div>
    <h3>{t(`scope-${file.scope}`)}</h3>
    <p class="quiet">{file.path}</p>
  </div>
  {#if file.unreadable}
    <Notice tone="bad" text={say(file.unreadable)} />
  {:else}
    {@render children()}
  {/if}
</section>

<style>
  h3 {
    font-size: var(--body);
  }
</style>
