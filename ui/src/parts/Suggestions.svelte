<!-- Names that Garim has seen, any of which a press puts in the field above. -->
<script lang="ts">
  import { toolName } from "../status";
  import { t } from "../words";

  const { names, onpick }: { names: readonly string[]; onpick: (name: string) => void } = $props();
</script>

{#if names.length > 0}
  <div role="group" aria-label={t("suggestions")}>
    <span class="quiet">{t("suggestions")}</span>
    {#each names as name (name)}
      <button
        type="button"
        class="link"
        onclick={() => {
          onpick(name);
        }}
      >
        {toolName(name)}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    max-height: 7em;
    overflow-y: auto;
  }
</style>
