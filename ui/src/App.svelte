<!-- The window: the welcome at the first launch, and after that the screens with their navigation. -->
<script lang="ts">
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import House from "@lucide/svelte/icons/house";
  import List from "@lucide/svelte/icons/list";
  import Cog from "@lucide/svelte/icons/settings";
  import Shield from "@lucide/svelte/icons/shield-check";
  import Terminal from "@lucide/svelte/icons/square-terminal";
  import Users from "@lucide/svelte/icons/users";
  import { MediaQuery } from "svelte/reactivity";
  import logo from "../../icons/garim.svg";
  import Approval from "./parts/Approval.svelte";
  import Notice from "./parts/Notice.svelte";
  import Toast from "./parts/Toast.svelte";
  import Activity from "./screens/Activity.svelte";
  import ClaudeCode from "./screens/ClaudeCode.svelte";
  import Guards from "./screens/Guards.svelte";
  import Home from "./screens/Home.svelte";
  import People from "./screens/People.svelte";
  import Privacy from "./screens/Privacy.svelte";
  import Settings from "./screens/Settings.svelte";
  import TryIt from "./screens/TryIt.svelte";
  import Welcome from "./screens/Welcome.svelte";
  import { app } from "./state.svelte";
  import { headline, TONES } from "./status";
  import { say, t } from "./words";

  const SCREENS = [
    { name: "home", Icon: House, Screen: Home },
    { name: "try", Icon: FlaskConical, Screen: TryIt },
    { name: "activity", Icon: List, Screen: Activity },
    { name: "people", Icon: Users, Screen: People },
    { name: "privacy", Icon: EyeOff, Screen: Privacy },
    { name: "guards", Icon: Shield, Screen: Guards },
    { name: "claude", Icon: Terminal, Screen: ClaudeCode },
    { name: "settings", Icon: Cog, Screen: Settings },
  ] as const;

  const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
  let current: (typeof SCREENS)[number] = $state.raw(SCREENS[0]);
  const { status, config, history, language } = $derived(app.overview);
  const isFirstLaunch = $derived(
    status.installs.length === 0 && status.managed_folder === null && history.length === 0,
  );

  $effect.pre(() => {
    const isDark =
      config.appearance === "system" ? systemIsDark.current : config.appearance === "dark";
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    document.documentElement.lang = language;
    if (isFirstLaunch) current = SCREENS[0];
  });

  function ignore(event: Event): void {
    event.preventDefault();
  }

  function reveal(node: HTMLElement): void {
    node.scrollIntoView({ block: "center" });
  }
</script>

<svelte:window ondragover={ignore} ondrop={ignore} />

{#if isFirstLaunch}
  <Welcome />
{:else}
  <div class="frame">
    <nav aria-label="Garim">
      <p class="brand"><img src={logo} alt="" width="28" height="28" />Garim</p>
      {#each SCREENS as screen (screen.name)}
        <button
          aria-current={screen === current ? "page" : undefined}
          onclick={() => (current = screen)}
        >
          <screen.Icon size={18} aria-hidden="true" />{t(`screen-${screen.name}`)}
        </button>
      {/each}
      <p class="state quiet" role="status" data-tone={TONES[status.state]}>{headline(status)}</p>
    </nav>
    {#key current}
      <main>
        <div class="stack">
          {#if app.warning}
            <div {@attach reveal}><Notice tone="warn" text={say(app.warning)} /></div>
          {/if}
          <current.Screen />
        </div>
      </main>
    {/key}
  </div>
{/if}
<Approval />
<Toast />

<style>
  .frame {
    display: flex;
    height: 100vh;
  }

  nav {
    display: flex;
    flex: 0 0 184px;
    flex-direction: column;
    gap: 2px;
    padding: var(--s4) var(--s3);
    border-right: 1px solid var(--line);
    background: var(--surface);
  }

  .brand {
    display: flex;
    align-items: center;
    gap: var(--s2);
    padding: var(--s1) var(--s2) var(--s4);
    font-size: var(--large);
    font-weight: 700;
  }

  button {
    justify-content: start;
    gap: var(--s3);
    min-height: 38px;
    border: 0;
  }

  button[aria-current] {
    background: var(--brand-soft);
    color: var(--brand);
    font-weight: 600;
  }

  .state {
    display: flex;
    align-items: baseline;
    gap: var(--s2);
    margin-top: auto;
    padding: 0 var(--s2);
  }

  .state::before {
    flex: 0 0 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--tone);
    content: "";
  }

  main {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }

  main > div {
    gap: var(--s4);
    max-width: 900px;
    margin: 0 auto;
    padding: var(--s5);
  }
</style>
