<!-- A dialog that proposes one edit to the policy, or stays open and says why it could not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { api, asMessage } from "../../api";
  import Dialog from "../../parts/Dialog.svelte";
  import Notice from "../../parts/Notice.svelte";
  import { app } from "../../state.svelte";
  import type { Message, PolicyEdit } from "../../types";
  import { say, t } from "../../words";
  import { editPolicy } from "./rules";

  interface Props {
    title: string;
    /** Gives the edit for what is typed at the moment of saving. */
    edit: () => PolicyEdit | Promise<PolicyEdit>;
    isReady: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, edit, isReady, onclose, children }: Props = $props();
  const saw = app.overview.policy.text;
  let error = $state.raw<Message>();

  async function save(): Promise<void> {
    try {
      const wanted = await edit();
      // A mistake is shown here, beside what was typed.
      await api.propose({ purpose: "policy", saw, edit: wanted });
      if (await editPolicy(saw, wanted)) onclose();
    } catch (thrown) {
      error = asMessage(thrown);
    }
  }

  function reveal(node: HTMLElement): void {
    if (error) node.scrollIntoView({ block: "nearest" });
  }
</script>

<Dialog {title} isWide oncancel={onclose}>
  {@render children()}
  {#if error}<div {@attach reveal}><Notice tone="bad" text={say(error)} /></div>{/if}
  {#snippet buttons()}
    <button onclick={onclose}>{t("cancel")}</button>
    <button class="primary" disabled={!isReady} onclick={save}>{t("save")}</button>
  {/snippet}
</Dialog>
