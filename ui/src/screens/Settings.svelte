<!-- The settings of Garim itself, and what becomes of its data. -->
<script lang="ts">
  import { api } from "../api";
  import Confirm from "../parts/Confirm.svelte";
  import History from "../parts/History.svelte";
  import LanguageSelect from "../parts/LanguageSelect.svelte";
  import Row from "../parts/Row.svelte";
  import Select from "../parts/Select.svelte";
  import Switch from "../parts/Switch.svelte";
  import { app } from "../state.svelte";
  import type { Appearance, Setting } from "../types";
  import { t } from "../words";
  import Copies from "./settings/Copies.svelte";
  import Erase from "./settings/Erase.svelte";
  import Move from "./settings/Move.svelte";
  import Old from "./settings/Old.svelte";
  import Uninstall from "./settings/Uninstall.svelte";

  const RETENTION_DAYS = [1, 7, 30, 90, 365];

  const { config, status, data_folder, version } = $derived(app.overview);
  const retentions = $derived(
    [...new Set([...RETENTION_DAYS, config.keep_values_days ?? 1])].sort((a, b) => a - b),
  );
  const logDays = $derived(config.keep_log_days ?? config.keep_values_days ?? 365);
  let shorter = $state.raw<Setting>();

  function setLogin(wanted: boolean | null): Promise<void> {
    return app.attempt(() => app.startAtLogin(wanted));
  }
  void setLogin(null);

  /** A shorter time erases what is older. Without a choice, the longest that anything is kept is a year. */
  function keep(setting: Setting, now: number | null, days: number): void {
    if ((days || 30) < (now ?? 365)) shorter = setting;
    else void app.set(setting);
  }

  function shorten(isYes: boolean): void {
    if (isYes && shorter) void app.set(shorter);
    shorter = undefined;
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
    isOn={app.startsAtLogin}
    onchange={setLogin}
  />
</section>

<section class="card stack">
  <h2>{t("settings-values")}</h2>
  <Row name={t("settings-key")} note={t(`key-${status.key_store ?? "none"}`)} />
  {#key shorter}
    <Row name={t("settings-retention")} note={t("settings-retention-note")}>
      <Select
        label={t("settings-retention")}
        value={config.keep_values_days ?? 0}
        options={[
          [0, t("settings-usual-days")] as const,
          ...retentions.map((count) => [count, t("settings-days", { count })] as const),
        ]}
        onchange={(days: number) => {
          keep({ keep_values_days: days || null }, config.keep_values_days, days);
        }}
      />
    </Row>
    <Row name={t("settings-log")} note={t("settings-log-note")}>
      <Select
        label={t("settings-log")}
        value={logDays}
        options={[...new Set([...RETENTION_DAYS, 1095, logDays])]
          .sort((a, b) => a - b)
          .map((count) => [count, t("settings-days", { count })] as const)}
        onchange={(days: number) => {
          keep({ keep_log_days: days }, logDays, days);
        }}
      />
    </Row>
  {/key}
  <Erase />
  <Row name={t("settings-folder")} note={data_folder}>
    <button onclick={() => app.attempt(() => api.show("data_folder"))}>{t("show-folder")}</button>
  </Row>
</section>

<Old />
<Copies />
<Move />
<History most={5} />
<Uninstall />

<p class="quiet">Garim {version}</p>

{#if shorter}
  <Confirm
    title={t("settings-shorter")}
    text={t("settings-shorter-note")}
    yes={t("settings-shorter-yes")}
    onanswer={shorten}
  />
{/if}
