<!-- Whether Garim is working, what it has hidden today, and what it does not cover. -->
<script lang="ts">
  import { api } from "../api";
  import { GROUPS, kindsIn, total } from "../kinds";
  import Chart from "../parts/Chart.svelte";
  import NoClaude from "../parts/NoClaude.svelte";
  import Notice from "../parts/Notice.svelte";
  import { app } from "../state.svelte";
  import { number, say, t } from "../words";
  import OldOffer from "./home/OldOffer.svelte";
  import Proof from "./home/Proof.svelte";
  import StateCard from "./home/StateCard.svelte";

  const { status, days, config, claude_found, pictures } = $derived(app.overview);
  const kindsOff = $derived(
    config.kinds_off.map((kind) => t(`kind-${kind}`)).join(t("list-separator")),
  );

  // The watcher brings the result. Asking for the state here could catch a half-written file.
  void api.tryPictures();

  function unlock(): Promise<void> {
    return app.attempt(async () => {
      await api.unlock();
      app.tell("home-unlocked");
    });
  }
</script>

<StateCard />
{#if !claude_found}<NoClaude />{/if}
{#if kindsOff}<Notice tone="warn" text={t("home-kinds-off", { kinds: kindsOff })} />{/if}
{#each status.notes as note (note)}
  <Notice tone="warn" text={say(note)}>
    {#if note.cause === "key_locked"}
      <button class="primary" onclick={unlock}>{t("home-unlock")}</button>
    {/if}
  </Notice>
{/each}
<OldOffer />
{#if status.state === "installed" || status.state === "bypassed"}<Proof />{/if}

<section class="card stack">
  <h2>{t("home-today")}</h2>
  <dl>
    {#each GROUPS as group (group)}
      <div data-group={group}>
        <dt class="quiet">{t(`group-${group}`)}</dt>
        <dd>{number(total(status.hidden_today, kindsIn(group)))}</dd>
      </div>
    {/each}
  </dl>
  <Chart {days} />
</section>

{#if status.state === "working" || status.state === "basic"}<Proof />{/if}
{#if status.key_store === "file" && status.state === "installed"}
  <Notice tone="brand" text={t("key-file")} />
{/if}

{#if pictures}
  <Notice
    tone={["pictures-unread", "pictures-unchecked"].includes(pictures.id) ? "warn" : "brand"}
    text={say(pictures)}
  />
{/if}

<section class="card stack">
  <h2>{t("home-not-covered")}</h2>
  <ul class="quiet">
    <li>{t("gap-kinds")}</li>
    <li>{t("gap-pictures")}</li>
    <li>{t("gap-routes")}</li>
    <li>{t("gap-computer")}</li>
  </ul>
</section>

<style>
  dl {
    display: flex;
    gap: var(--s2);
  }

  dl > div {
    display: grid;
    flex: 1;
    align-content: space-between;
    padding-left: var(--s2);
    border-left: 3px solid var(--kind);
  }

  dd {
    font-size: 1.5rem;
    font-weight: 700;
    line-height: 1.2;
  }

  ul {
    padding-left: 1.2em;
    list-style: disc;
  }
</style>
