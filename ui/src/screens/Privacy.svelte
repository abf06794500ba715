<script lang="ts">
  import Row from "../parts/Row.svelte";
  import Select from "../parts/Select.svelte";
  import Switch from "../parts/Switch.svelte";
  import { app } from "../state.svelte";
  import type { Kind, Prompts } from "../types";
  import { KINDS, t } from "../words";
  import AllowList from "./privacy/AllowList.svelte";

  const EXAMPLES: Record<Kind, string> = {
    email: "tae.oh@example.com",
    phone: "010-5550-1234, +82 10 5550 1234",
    rrn: "900214-1234567",
  };

  const { config } = $derived(app.overview);

  function turn(kind: Kind, isOn: boolean): Promise<void> {
    const others = config.kinds_off.filter((other) => other !== kind);
    return app.set({ kinds_off: isOn ? others : [...others, kind] });
  }
</script>

<h1>{t("screen-privacy")}</h1>

<section class="card stack">
  <h2>{t("privacy-kinds")}</h2>
  {#each KINDS as kind (kind)}
    <Switch
      name={t(`kind-${kind}`)}
      note={EXAMPLES[kind]}
      isOn={!config.kinds_off.includes(kind)}
      onchange={(isOn: boolean) => turn(kind, isOn)}
    />
  {/each}
  <Switch
    name={t("privacy-domains")}
    note={t("privacy-domains-note")}
    isOn={config.hide_email_domains}
    onchange={(isOn: boolean) => app.set({ hide_email_domains: isOn })}
  />
</section>

<AllowList />

<section class="card stack">
  <h2>{t("privacy-prompts")}</h2>
  <Row name={t("privacy-prompts-name")} note={t("privacy-prompts-note")}>
    <Select
      label={t("privacy-prompts-name")}
      value={config.prompts}
      options={[
        ["mask", t("privacy-prompts-mask")],
        ["block", t("privacy-prompts-block")],
      ] as const}
      onchange={(prompts: Prompts) => app.set({ prompts })}
    />
  </Row>
</section>
