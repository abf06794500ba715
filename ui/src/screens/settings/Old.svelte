<!-- Cleans the values out of old conversations, and puts them back. -->
<script lang="ts">
  import { fixed } from "../../company";
  import OldButton from "../../parts/OldButton.svelte";
  import Row from "../../parts/Row.svelte";
  import Switch from "../../parts/Switch.svelte";
  import { app } from "../../state.svelte";
  import { t } from "../../words";

  const { clean_finished, keep_values_days } = $derived(app.overview.config);
</script>

<section class="card stack">
  <h2>{t("old-title")}</h2>
  <Row name={t("old-clean-name")} note={t("old-clean-note")}><OldButton way="clean" /></Row>
  <Switch
    name={t("old-each")}
    note={t("old-each-note", { days: keep_values_days ?? 365 })}
    lock={fixed("clean_finished")}
    isOn={clean_finished}
    onchange={(isOn: boolean) => app.set({ clean_finished: isOn })}
  />
  <Row name={t("old-restore-name")}><OldButton way="restore" /></Row>
</section>
