<!-- What Garim has changed in Claude Code, and the ways to take it back. -->
<script lang="ts">
  import { approval } from "../../approval.svelte";
  import Row from "../../parts/Row.svelte";
  import { app } from "../../state.svelte";
  import { clock, t } from "../../words";

  const MOST_SHOWN = 10;

  const { onuninstalled }: { onuninstalled: () => Promise<void> } = $props();
  const { history, status } = $derived(app.overview);

  async function uninstall(install: number, purge: boolean): Promise<void> {
    if (!(await approval.ask({ purpose: "uninstall", install, purge }))) return;
    app.tell(purge ? "purge-done" : "uninstall-done");
    if (app.overview.status.installs.length === 0) await onuninstalled();
  }

  async function undo(): Promise<void> {
    if (await approval.ask({ purpose: "undo" })) app.tell("undo-done");
  }
</script>

<section class="card stack">
  <h2>{t("settings-history")}</h2>
  {#each history.slice(0, MOST_SHOWN) as change, at (change.at)}
    <Row name="{t(`history-${change.purpose}`)} · {clock(change.at)}" note={change.settings}>
      {#if at === 0}<button onclick={undo}>{t("history-undo-button")}</button>{/if}
    </Row>
  {:else}
    <p class="quiet">{t("history-empty")}</p>
  {/each}
</section>

<section class="card stack">
  <h2>{t("settings-uninstall")}</h2>
  {#each status.installs as install, at (install.folder)}
    <Row name={t(`scope-${install.scope}`)} note={install.folder}>
      <button class="danger" onclick={() => uninstall(at, false)}>
        {t("settings-uninstall-button")}
      </button>
    </Row>
  {/each}
  <Row name={t("settings-purge")} note={t("settings-purge-note")}>
    <button class="danger" onclick={() => uninstall(0, true)}>{t("settings-purge-button")}</button>
  </Row>
</section>
