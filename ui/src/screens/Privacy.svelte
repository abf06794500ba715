<!-- What is hidden and what is allowed. -->
<script lang="ts">
  import { fixed, locked } from "../company";
  import Row from "../parts/Row.svelte";
  import Select from "../parts/Select.svelte";
  import { app } from "../state.svelte";
  import type { Pictures, Prompts } from "../types";
  import { t } from "../words";
  import AllowList from "./privacy/AllowList.svelte";
  import Kinds from "./privacy/Kinds.svelte";
  import OwnList from "./privacy/OwnList.svelte";

  const { config } = $derived(app.overview);
</script>

<h1>{t("screen-privacy")}</h1>

<AllowList />
<OwnList />

<section class="card stack">
  <h2>{t("privacy-prompts")}</h2>
  <Row
    name={t("privacy-prompts-name")}
    note={locked("pii_ok") ? undefined : t("privacy-prompts-note")}
    lock={fixed("prompts") ?? locked("pii_ok")}
  >
    <Select
      label={t("privacy-prompts-name")}
      value={config.prompts}
      disabled={!!fixed("prompts")}
      options={[
        ["mask", t("privacy-prompts-mask")],
        ["block", t("privacy-prompts-block")],
      ] as const}
      onchange={(prompts: Prompts) => app.set({ prompts })}
    />
  </Row>
  <Row
    name={t("privacy-pictures")}
    note={locked("pii_ok") ? undefined : t("privacy-pictures-note")}
    lock={fixed("pictures") ?? locked("pii_ok")}
  >
    <Select
      label={t("privacy-pictures")}
      value={config.pictures}
      disabled={!!fixed("pictures")}
      options={[
        ["cover", t("privacy-pictures-cover")],
        ["withhold", t("privacy-pictures-withhold")],
        ["notice", t("privacy-pictures-notice")],
      ] as const}
      onchange={(pictures: Pictures) => app.set({ pictures })}
    />
  </Row>
</section>

<Kinds />
