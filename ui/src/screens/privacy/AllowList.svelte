<!-- The values that the person lets Claude see. -->
<script lang="ts">
  import { api, asMessage } from "../../api";
  import { locked } from "../../company";
  import Confirm from "../../parts/Confirm.svelte";
  import Folded from "../../parts/Folded.svelte";
  import Listed from "../../parts/Listed.svelte";
  import Locked from "../../parts/Locked.svelte";
  import Notice from "../../parts/Notice.svelte";
  import { app } from "../../state.svelte";
  import type { List, Message } from "../../types";
  import { say, t } from "../../words";

  const LISTS: readonly List[] = ["allow", "not_personal"];

  let typed = $state("");
  let error = $state.raw<Message>();
  let isConfirming = $state(false);
  const lock = $derived(locked("allow"));
  const entries = $derived(
    LISTS.flatMap((list) => app.overview.config[list].map((text) => ({ list, text }))),
  );

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    error = undefined;
    try {
      isConfirming = await api.isPublicDomain(typed);
      if (!isConfirming) await app.attempt(add);
    } catch (thrown) {
      error = asMessage(thrown);
    }
  }

  async function add(): Promise<void> {
    if (!(await api.allow("allow", typed))) app.tell("allow-present");
    typed = "";
  }

  function answer(isYes: boolean): void {
    isConfirming = false;
    if (isYes) void app.attempt(add);
  }

  async function remove(list: List, text: string): Promise<void> {
    await api.disallow(text);
    app.tell("allow-removed", {}, () => api.allow(list, text));
  }
</script>

<section class="card stack">
  <div>
    <h2>{t("privacy-allow")}</h2>
    <p class="quiet">{t("privacy-allow-note")}</p>
  </div>
  {#if lock}<Locked text={lock} />{:else}
    <form class="line" onsubmit={submit}>
      <input
        class="grow"
        type="text"
        aria-label={t("privacy-allow-field")}
        placeholder={t("privacy-allow-field")}
        aria-invalid={!!error}
        bind:value={typed}
      />
      <button disabled={typed.trim() === ""}>{t("privacy-allow-add")}</button>
    </form>
  {/if}
  {#if error}<Notice tone="bad" text={say(error)} />{/if}
  <Folded {entries} empty={t("privacy-allow-empty")}>
    {#snippet row({ list, text }: { list: List; text: string })}
      <Listed
        {text}
        note={list === "not_personal" ? t("activity-not-personal") : ""}
        onremove={() => remove(list, text)}
      />
    {/snippet}
  </Folded>
</section>

{#if isConfirming}
  <Confirm
    title={t("privacy-public", { domain: typed })}
    text={t("privacy-public-why")}
    yes={t("privacy-public-yes")}
    onanswer={answer}
  />
{/if}
