<!-- The presets and the person's rules, which decide what Claude may send or run. -->
<script lang="ts">
  import { api, asMessage } from "../api";
  import { fixed } from "../company";
  import Problem from "../parts/Problem.svelte";
  import Switch from "../parts/Switch.svelte";
  import { app } from "../state.svelte";
  import { dashed } from "../status";
  import type { Entry, Message, Setting } from "../types";
  import { isToday, t } from "../words";
  import Entries from "./activity/Entries.svelte";
  import { Hints } from "./activity/hints.svelte";
  import Routines from "./guards/Routines.svelte";
  import Rules from "./guards/Rules.svelte";
  import WhatIf from "./guards/WhatIf.svelte";

  const PRESETS = [
    "ask_before_sending",
    "limit_sends",
    "dangerous_commands",
    "protect_garim",
    "injection_warnings",
  ] as const;
  const MOST_SHOWN = 8;

  const hints = new Hints();
  let recent = $state.raw<Entry[]>([]);
  let error = $state.raw<Message>();
  const { config } = $derived(app.overview);
  const today = $derived(recent.filter((entry) => isToday(entry.at)));

  $effect(() => {
    const before = app.overview.newest_entry + 1;
    const filter = { action: null, kind: null, text: "", is_guarded: true, before, after: null };
    api.activity(filter, 200).then(
      (entries) => {
        recent = entries;
        error = undefined;
      },
      (thrown: unknown) => (error = asMessage(thrown)),
    );
  });

  function serve(isOn: boolean): Promise<void> {
    return app.attempt(async () => {
      await api.set({ serve: isOn });
      if (isOn) await app.startAtLogin(true);
    });
  }
</script>

<h1>{t("screen-guards")}</h1>

<section class="card stack">
  <div>
    <h2>{t("guards-presets")}</h2>
    <p class="quiet">{t("guards-presets-note")}</p>
  </div>
  {#each PRESETS as preset (preset)}
    <Switch
      name={t(`preset-${dashed(preset)}`)}
      note={t(`preset-${dashed(preset)}-note`)}
      lock={fixed(preset)}
      isOn={config[preset]}
      onchange={(isOn: boolean) => app.set({ [preset]: isOn } as Setting)}
    />
  {/each}
</section>

<Rules />
<WhatIf />

<section class="card today">
  <h2>{t("guards-today")}</h2>
  {#if error}<Problem message={error} />{/if}
  <ul>
    <Entries entries={today.slice(0, MOST_SHOWN)} {hints} />
  </ul>
  {#if today.length === 0}
    <p class="quiet">{t("guards-today-empty")}</p>
  {:else if today.length > MOST_SHOWN}
    <p class="quiet">{t("guards-today-more")}</p>
  {/if}
</section>

<Routines />

<section class="card stack">
  <h2>{t("guards-advanced")}</h2>
  <Switch
    name={t("guards-serve")}
    note={t("guards-serve-note")}
    isOn={config.serve}
    onchange={serve}
  />
</section>

<style>
  .today ul {
    margin: 0 calc(-1 * var(--s4));
  }
</style>
