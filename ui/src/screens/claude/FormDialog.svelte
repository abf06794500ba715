<!-- A form whose edit goes on to the approval dialog. Cancelling there comes back to the form. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { approval } from "../../approval.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import type { Scope, SettingsEdit } from "../../types";
  import { t } from "../../words";
  import { change } from "./settings.svelte";

  interface Props {
    title: string;
    scope: Scope;
    edit: SettingsEdit;
    isReady: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, scope, edit, isReady, onclose, children }: Props = $props();

  async function review(): Promise<void> {
    if (await change(edit, scope)) onclose();
  }
</script>

{#if !approval.request}
  <Dialog {title} isWide oncancel={onclose}>
    {@render children()}
    {#snippet buttons()}
      <p class="quiet grow">{t(`scope-${scope}`)}</p>
      <button onclick={onclose}>{t("cancel")}</button>
      <button class="primary" disabled={!isReady} onclick={review}>{t("claude-review")}</button>
    {/snippet}
  </Dialog>
{/if}
