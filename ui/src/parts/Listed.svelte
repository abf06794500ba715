<!-- One entry in a list of the person's own, with the way to take it off. -->
<script lang="ts">
  import { who } from "../company";
  import { app } from "../state.svelte";
  import { t } from "../words";
  import Locked from "./Locked.svelte";

  const { text, note, onremove }: { text: string; note: string; onremove: () => Promise<void> } =
    $props();

  /** By a double click's second half, the next entry has moved under the pointer. */
  function remove(event: MouseEvent): void {
    if (event.detail < 2) void app.attempt(onremove);
  }
</script>

<li class="line">
  <span class="mono grow">{text}</span>
  <span class="quiet">{note}</span>
  {#if app.overview.company.entries.includes(text)}
    <Locked text={who()} />
  {:else}
    <button class="link" aria-label="{t('remove')}: {text}" onclick={remove}>
      {t("remove")}
    </button>
  {/if}
</li>
