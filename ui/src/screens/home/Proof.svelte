<!-- A sentence to paste into Claude Code, by which the person can see that Garim works. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { app } from "../../state.svelte";
  import { t } from "../../words";

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(t("proof-sentence"));
    app.tell("proof-copied");
  }
</script>

<section class="card stack">
  <div>
    <h2>{t("proof-title")}</h2>
    <p class="quiet">{t("proof-how")}</p>
  </div>
  <div class="sentence">
    <p class="grow">{t("proof-sentence")}</p>
    <button onclick={() => app.attempt(copy)}>
      <Copy size={16} aria-hidden="true" />{t("proof-copy")}
    </button>
  </div>
</section>

<style>
  .sentence {
    display: flex;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s2) var(--s2) var(--s3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
