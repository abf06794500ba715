<!-- After the first install: what lies in old conversations, if anything does. -->
<script lang="ts">
  import Notice from "../../parts/Notice.svelte";
  import OldButton from "../../parts/OldButton.svelte";
  import { app } from "../../state.svelte";
  import { say, t } from "../../words";

  function end(): void {
    app.oldFound = undefined;
  }
</script>

{#await app.oldFound then outcome}
  {#if outcome?.has_work}
    <Notice tone="brand" text={say(outcome.summary)}>
      <OldButton way="clean" ondone={end} />
      <button class="link" onclick={end}>{t("old-later")}</button>
    </Notice>
  {/if}
{/await}
