<!-- What Garim has changed in Claude Code's files, and the way to take it back. -->
<script lang="ts">
  import { approval } from "../approval.svelte";
  import { app } from "../state.svelte";
  import { clock, say, t } from "../words";
  import Row from "./Row.svelte";

  const { most = Infinity }: { most?: number } = $props();

  async function undo(number: number): Promise<void> {
    if (await approval.ask({ purpose: "undo", number })) app.tell("undo-done");
  }
</script>

<section class="card stack">
  <h2>{t("settings-history")}</h2>
  {#each app.overview.history.slice(0, most) as change, at (change.number)}
    <Row name="{t(`history-${change.purpose}`)} · {clock(change.at)}" note={change.settings}>
      {#snippet details()}
        {#each change.summary as sentence (sentence)}<p class="quiet">{say(sentence)}</p>{/each}
      {/snippet}
      <!-- An edit can be taken back at any time, and an install only while it is the last change. -->
      {#if change.is_undone}
        <span class="quiet">{t("history-undone")}</span>
      {:else if at === 0 || change.summary.length > 0}
        <button onclick={() => undo(change.number)}>{t("history-undo-button")}</button>
      {/if}
    </Row>
  {:else}
    <p class="quiet">{t("history-empty")}</p>
  {/each}
  {#if app.overview.older_changes > 0 && most === Infinity}
    <p class="quiet">{t("history-older", { count: app.overview.older_changes })}</p>
  {/if}
</section>
