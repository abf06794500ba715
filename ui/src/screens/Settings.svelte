<script lang="ts">
  import { api } from "../api";
  import Confirm from "../parts/Confirm.svelte";
  import History from "../parts/History.svelte";
  import LanguageSelect from "../parts/LanguageSelect.svelte";
  import Row from "../parts/Row.svelte";
  import Select from "../parts/Select.svelte";
  import Switch from "../parts/Switch.svelte";
  import { app } from "../state.svelte";
  import type { Appearance } from "../types";
  import { t } from "../words";
  import Copies from "./settings/Copies.svelte";
  import Uninstall from "./settings/Uninstall.svelte";

  const RETENTION_DAYS = [1, 7, 30, 90, 365];

  const { config, status, data_folder, version } = $derived(app.overview);
  const retentions = $derived(
    [...new Set([...RETENTION_DAYS, config.keep_values_days ?? 1])].sort((a, b) => a - b),
  );
  let startsAtLogin = $state(false);
  let isConfirming = $state(false);

  function setLogin(wanted: boolean | null): Promise<void> {
    return app.attempt(async () => (startsAtLogin = await api.startsAtLogin(wanted)));
  }
  void setLogin(null);

  function erase(isYes: boolean): void {
    isConfirming = false;
    if (!isYes) return;
    void app.attempt(async () => {
      await api.eraseValues();
      app.tell("settings-erased");
    });
  }
</script>

<h1>{t("screen-settings")}</h1>

<section class="card stack">
  <h2>{t("settings-general")}</h2>
  <Row name={t("settings-language")}><LanguageSelect /></Row>
  <Row name={t("settings-appearance")}>
    <Select
      label={t("settings-appearance")}
      value={config.appearance}
      options={[
        ["system", t("as-system")],
        ["light", t("settings-light")],
        ["dark", t("settings-dark")],
      ] as const}
      onchange={(appearance: Appearance) => app.set({ appearance })}
    />
  </Row>
  <Switch
    name={t("settings-notify")}
    note={t("settings-notify-note")}
    isOn={config.notify_masking}
    onchange={(isOn: boolean) => app.set({ notify_masking: isOn })}
  />
  <Switch
    name={t("settings-login")}
    note={t("settings-login-note")}
    isOn={startsAtLogin}
    onchange={setLogin}
  />
</section>

<section class="card stack">
  <h2>{t("settings-values")}</h2>
  <Row name={t("settings-key")} note={t(`key-${status.key_store ?? "none"}`)} />
  <Row name={t("settings-retention")} note={t("settings-retention-note")}>
    <Select
      label={t("settings-retention")}
      value={config.keep_values_days ?? 0}
      options={[
        [0, t("settings-usual-days")] as const,
        ...retentions.map((count) => [count, t("settings-days", { count })] as const),
      ]}
      onchange={(days: number) => app.set({ keep_values_days: days || null })}
    />
  </Row>
  <Row name={t("settings-erase")} note={t("settings-erase-note")}>
    <button class="danger" onclick={() => (isConfirming = true)}>
      {t("settings-erase-button")}
    </button>
  </Row>
  <Row name={t("settings-folder")} note={data_folder}>
    <button onclick={() => app.attempt(() => api.show("data_folder"))}>{t("show-folder")}</button>
  </Row>
</section>

<Copies />
<History most={5} />
<Uninstall onuninstalled={() => setLogin(false)} />

<p class="quiet">Garim {version}</p>

{#if isConfirming}
  <Confirm
    title={t("settings-erase")}
    text={t("settings-erase-note")}
    yes={t("settings-erase-yes")}
    onanswer={erase}
  />
{/if}
