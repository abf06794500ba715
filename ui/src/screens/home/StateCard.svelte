<!-- The one honest state, and the one thing to do about it. -->
<script lang="ts">
  import CirclePause from "@lucide/svelte/icons/circle-pause";
  import Shield from "@lucide/svelte/icons/shield";
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import ShieldHalf from "@lucide/svelte/icons/shield-half";
  import ShieldOff from "@lucide/svelte/icons/shield-off";
  import { api } from "../../api";
  import { approval, protect } from "../../approval.svelte";
  import { locked } from "../../company";
  import Locked from "../../parts/Locked.svelte";
  import Problem from "../../parts/Problem.svelte";
  import { app } from "../../state.svelte";
  import { dashed, headline, TONES } from "../../status";
  import { t } from "../../words";

  const ICONS = {
    not_installed: ShieldOff,
    installed: Shield,
    working: ShieldCheck,
    basic: ShieldHalf,
    paused: CirclePause,
    needs_repair: ShieldAlert,
    bypassed: ShieldAlert,
  };

  const { status } = $derived(app.overview);
  const Icon = $derived(ICONS[status.state]);
  const action = $derived.by(() => {
    if (status.state === "not_installed") return "protect";
    if (status.repairable) return "home-repair";
    if (status.needs_an_administrator)
      return status.managed_folder ? "home-repair" : "home-go-full";
    const lacksBridge = status.state === "basic" && status.installs.some(({ bridge }) => !bridge);
    return lacksBridge ? "home-go-full" : undefined;
  });
  const explanation = $derived.by(() => {
    if (status.state === "basic" && status.is_bridge_kept_out) return "home-kept-out";
    return status.limited ? "home-limited" : `home-${dashed(status.state)}`;
  });
  const pauseLock = $derived(locked("pause"));

  /** What the person can mend alone comes first. */
  function act(): Promise<unknown> {
    const isForTheComputer = status.needs_an_administrator && !status.repairable;
    return isForTheComputer ? approval.ask({ purpose: "machine" }) : protect();
  }

  const pause = (minutes: number | null): Promise<void> => app.attempt(() => api.pause(minutes));
</script>

<section class="card stack" data-tone={TONES[status.state]}>
  <div class="state">
    <span class="icon"><Icon size={28} aria-hidden="true" /></span>
    <div class="grow">
      <h1>{headline(status)}</h1>
      <p class="quiet">{t(explanation)}</p>
    </div>
    {#if action}
      <button class="primary" onclick={act}>{t(action)}</button>
    {:else if status.state === "paused"}
      <button class="primary" onclick={() => pause(null)}>{t("tray-resume")}</button>
    {/if}
  </div>
  {#each status.problems as message (message)}<Problem {message} />{/each}
  {#if pauseLock}
    <Locked text={pauseLock} />
  {:else if ["installed", "working", "basic"].includes(status.state)}
    <div class="pause line" role="group" aria-labelledby="pause">
      <span id="pause" class="quiet grow">{t("home-pause")}</span>
      {#each [5, 15, 60] as count (count)}
        <button class="link" onclick={() => pause(count)}>{t("tray-minutes", { count })}</button>
      {/each}
    </div>
  {/if}
</section>

<style>
  .state {
    display: flex;
    align-items: center;
    gap: var(--s4);
  }

  .icon {
    display: grid;
    flex: 0 0 56px;
    place-items: center;
    height: 56px;
    border-radius: 50%;
    background: var(--tone-soft);
    color: var(--tone);
  }

  [data-tone="good"] h1 {
    color: var(--good);
  }

  .pause {
    margin-bottom: calc(var(--s2) * -1);
    padding-top: var(--s2);
    border-top: 1px solid var(--line);
  }
</style>
