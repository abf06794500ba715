<!-- The safe copies that have been saved, and until when each can be restored. -->
<script lang="ts">
  import { api } from "../../api";
  import Row from "../../parts/Row.svelte";
  import { app } from "../../state.svelte";
  import type { SafeCopy } from "../../types";
  import { clock, t } from "../../words";

  let copies = $state.raw<SafeCopy[]>([]);

  $effect(() => {
    // Erasing the values, or a new retention, changes the list.
    if (app.overview.data_folder)
      void api.copies().then(
        (all) => (copies = all),
        () => (copies = []),
      );
  });
</script>

<section class="card stack">
  <h2>{t("settings-copies")}</h2>
  {#each copies as copy, at (at)}
    <Row
      name={copy.name}
      note={t("settings-copy", { at: clock(copy.saved_at), count: copy.values, until: copy.until })}
    />
  {:else}
    <p class="quiet">{t("settings-no-copies")}</p>
  {/each}
</section>
