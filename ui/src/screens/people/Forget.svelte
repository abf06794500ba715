<!-- Forgets a person, a file or a project: first what would be lost, then the work. -->
<script lang="ts">
  import { api } from "../../api";
  import Dialog from "../../parts/Dialog.svelte";
  import Notice from "../../parts/Notice.svelte";
  import Switch from "../../parts/Switch.svelte";
  import { app } from "../../state.svelte";
  import type { ForgetWarning, Message, ToForget } from "../../types";
  import { say, t } from "../../words";

  interface Props {
    what: ToForget;
    label: string;
    onforgotten: () => void;
  }

  const { what, label, onforgotten }: Props = $props();
  let isWorking = $state(false);
  let warning = $state.raw<ForgetWarning | null>(null);
  let cleansHistory = $state(true);
  let outcome = $state.raw<Message[]>();

  async function working(work: () => Promise<unknown>): Promise<void> {
    warning = null;
    isWorking = true;
    await app.attempt(work);
    isWorking = false;
  }

  function plan(): Promise<void> {
    return working(async () => (warning = await api.planForgetting(what)));
  }

  function erase(): Promise<void> {
    return working(async () => (outcome = await api.forget(cleansHistory)));
  }

  function cancel(): void {
    warning = null;
  }

  function close(): void {
    outcome = undefined;
    onforgotten();
  }
</script>

<button class="danger" disabled={isWorking} onclick={plan}>
  {isWorking ? t("people-working") : label}
</button>
{#if warning}
  {const { summary, losses, remains, offer } = $derived(warning)}
  <Dialog title={t("people-forget-title")} isWide oncancel={cancel}>
    <p>{say(summary)}</p>
    {#each losses as loss, at (at)}<Notice tone="warn" text={say(loss)} />{/each}
    {#each remains as note, at (at)}<p class="quiet">{say(note)}</p>{/each}
    {#if offer}
      <Switch
        name={t("people-forget-history")}
        note={say(offer)}
        isOn={cleansHistory}
        onchange={(isOn: boolean) => (cleansHistory = isOn)}
      />
    {/if}
    {#snippet buttons()}
      <button onclick={cancel}>{t("cancel")}</button>
      <button class="danger" onclick={erase}>{t("people-forget-yes")}</button>
    {/snippet}
  </Dialog>
{/if}
{#if outcome}
  {const [done, ...warnings] = $derived(outcome)}
  <Dialog title={t("people-erased-title")} oncancel={close}>
    {#if done}<p>{say(done)}</p>{/if}
    {#each warnings as left, at (at)}<Notice tone="warn" text={say(left)} />{/each}
    {#snippet buttons()}
      <button onclick={close}>{t("try-close-file")}</button>
    {/snippet}
  </Dialog>
{/if}
