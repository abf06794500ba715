<!-- Removes each install, or Garim with all of its data. -->
<script lang="ts">
  import { approval } from "../../approval.svelte";
  import Row from "../../parts/Row.svelte";
  import { app } from "../../state.svelte";
  import { t } from "../../words";

  const { status } = $derived(app.overview);

  async function uninstall(install: number, purge: boolean): Promise<void> {
    if (!(await approval.ask({ purpose: "uninstall", install, purge }))) return;
    app.tell(purge ? "purge-done" : "uninstall-done");
  }
</script>

<section class="card stack">
  <h2>{t("settings-uninstall")}</h2>
  {#if status.managed_folder}
    <Row
      name={t("settings-machine")}
      note={status.managed_folder}
      lock={t("settings-machine-note")}
    />
  {/if}
  {#each status.installs as install, at (install.folder)}
    <Row name={t(install.scope === "user" ? "scope-user" : "scope-local")} note={install.folder}>
      <button class="danger" onclick={() => uninstall(at, false)}>
        {t("settings-uninstall-button")}
      </button>
    </Row>
  {/each}
  <Row name={t("settings-purge")} note={t("settings-purge-note")}>
    <button class="danger" onclick={() => uninstall(0, true)}>{t("settings-purge-button")}</button>
  </Row>
</section>
