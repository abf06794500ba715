<!-- Asks for a yes before a choice that erases data or lessens protection. -->
<script lang="ts">
  import { t } from "../words";
  import Dialog from "./Dialog.svelte";

  interface Props {
    title: string;
    text: string;
    yes: string;
    onanswer: (isYes: boolean) => void;
  }

  const { title, text, yes, onanswer }: Props = $props();

  function cancel(): void {
    onanswer(false);
  }

  function confirm(): void {
    onanswer(true);
  }
</script>

<Dialog {title} oncancel={cancel}>
  <p>{text}</p>
  {#snippet buttons()}
    <button onclick={cancel}>{t("cancel")}</button>
    <button class="danger" onclick={confirm}>{yes}</button>
  {/snippet}
</Dialog>
