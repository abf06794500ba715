<!-- A switch for each kind of value. -->
<script lang="ts">
  import { api } from "../../api";
  import { fixed, locked, who } from "../../company";
  import { exampleOf, kindsIn } from "../../kinds";
  import Locked from "../../parts/Locked.svelte";
  import Switch from "../../parts/Switch.svelte";
  import { app } from "../../state.svelte";
  import { t } from "../../words";

  const SECTIONS = [
    ["people", kindsIn("people")],
    ["contact", kindsIn("email", "phone")],
    ["identity", kindsIn("identity")],
    ["money", kindsIn("money")],
    ["other", kindsIn("other")],
  ] as const;

  const lock = $derived(locked("kinds"));
</script>

<section class="card stack">
  <h2>{t("privacy-kinds")}</h2>
  {#if lock}<Locked text={lock} />{/if}
  {#each SECTIONS as [section, kinds] (section)}
    <h3 class="quiet">{t(`group-${section}`)}</h3>
    <div class="switches">
      {#each kinds as kind (kind)}
        {const isFixed = $derived(app.overview.company.fixed_kinds.includes(kind))}
        <Switch
          name={t(`kind-${kind}`)}
          note={exampleOf(kind) ?? t(`example-${kind}`)}
          disabled={isFixed}
          lock={isFixed && !lock ? t("company-set", { who: who() }) : undefined}
          isOn={app.overview.kinds.includes(kind)}
          onchange={(isOn: boolean) => app.attempt(() => api.turn(kind, isOn))}
        />
      {/each}
    </div>
    {#if section === "people"}
      <Switch
        name={t("privacy-famous")}
        note={t("privacy-famous-note")}
        lock={fixed("hide_public_names")}
        isOn={app.overview.config.hide_public_names}
        onchange={(isOn: boolean) => app.set({ hide_public_names: isOn })}
      />
    {:else if section === "contact"}
      <Switch
        name={t("privacy-domains")}
        note={t("privacy-domains-note")}
        lock={fixed("hide_email_domains")}
        isOn={app.overview.config.hide_email_domains}
        onchange={(isOn: boolean) => app.set({ hide_email_domains: isOn })}
      />
    {/if}
  {/each}
</section>

<style>
  h3:not(:first-of-type) {
    margin-top: var(--s3);
  }

  .switches {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(300px, 1fr));
    gap: var(--s3) var(--s6);
  }
</style>
