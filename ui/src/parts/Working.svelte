<!-- Long work under way: how far it is, and a way to stop it. -->
<script lang="ts">
  import { api } from "../api";
  import { t } from "../words";
  import Dialog from "./Dialog.svelte";

  const { title }: { title: string } = $props();
  let percent = $state(0);

  $effect(() => {
    const timer = setInterval(() => void api.progress().then((now) => (percent = now)), 250);
    return () => {
      clearInterval(timer);
    };
  });

  function cancel(): void {
    void api.cancel();
  }
</script>

<Dialog {title} oncancel={cancel}>
  <progress max="100" value={percent} aria-label={title}></progress>
  {#snippet buttons()}
    <button onclick={cancel}>{t("cancel")}</button>
  {/snippet}
</Dialog>

<style>
  progress {
    width: 100%;
    accent-color: var(--brand);
  }
</style>
