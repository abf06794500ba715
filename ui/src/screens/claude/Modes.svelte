<!-- Chooses the permission mode, and compares what each mode does. -->
<script lang="ts">
  import Row from "../../parts/Row.svelte";
  import Switch from "../../parts/Switch.svelte";
  import type { ClaudeView, PermissionMode } from "../../types";
  import { t } from "../../words";
  import { change, chosen, FATE_TONES, modeName } from "./settings.svelte";

  const COLUMNS = ["reading", "editing", "commands", "unlisted"];

  const { view }: { view: ClaudeView } = $props();
  const file = $derived(view.files.find(({ scope }) => scope === chosen.scope));
  const about = (mode: PermissionMode): string =>
    t(`modes-${mode.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`);
</script>

<section class="card stack">
  <div>
    {#if view.mode}
      <h2>{t("modes-in-effect", { mode: modeName(view.mode[0]) })}</h2>
      <p class="quiet">{t("claude-from", { path: view.mode[1] })}</p>
    {:else}
      <h2>{t("modes-unset")}</h2>
      <p class="quiet">{t("modes-unset-note")}</p>
    {/if}
  </div>
  {#each view.modes as [mode] (mode)}
    {const isSet = $derived(file?.mode === mode)}
    <Row name="{modeName(mode)} ({mode})" note={about(mode)}>
      {#if view.mode?.[0] === mode}<span class="badge" data-tone="brand">
          {t("modes-now")}
        </span>{/if}
      {#if !isSet && view.forbidden.includes(mode)}
        <span class="quiet aside">{t("modes-is-forbidden")}</span>
      {:else if isSet || file?.modes.includes(mode)}
        <button
          aria-label="{t(isSet ? 'modes-clear' : 'modes-use')}: {modeName(mode)}"
          onclick={() => change({ change: "mode", mode: isSet ? null : mode })}
        >
          {t(isSet ? "modes-clear" : "modes-use")}
        </button>
      {:else}
        <span class="quiet aside">{t("modes-not-here")}</span>
      {/if}
    </Row>
  {/each}
  <Switch
    name={t("modes-forbid")}
    note={view.no_bypass ? t("modes-forbidden", { path: view.no_bypass }) : t("modes-forbid-note")}
    isOn={file?.forbids_bypass ?? false}
    onchange={(isOn: boolean) => change({ change: "forbid_bypass", is_forbidden: isOn })}
  />
</section>

<section class="card stack">
  <div>
    <h2>{t("modes-compare")}</h2>
    <p class="quiet">{t("modes-compare-note")}</p>
  </div>
  <table>
    <thead>
      <tr class="quiet">
        <th scope="col">{t("tab-mode")}</th>
        {#each COLUMNS as column (column)}<th scope="col">{t(`column-${column}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each view.modes as [mode, treatments] (mode)}
        <tr>
          <th scope="row">{modeName(mode)}</th>
          {#each treatments as treatment, at (at)}
            <td>
              <span class="badge" data-tone={FATE_TONES[treatment]}>{t(`fate-${treatment}`)}</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .aside {
    max-width: 96px;
    text-align: end;
  }

  table {
    border-collapse: collapse;
    overflow-wrap: normal;
  }

  th,
  td {
    padding: var(--s2) var(--s2) var(--s2) 0;
    font-weight: 500;
    text-align: start;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
