<!-- The buttons beside a rule or a hook. An organisation's have none. -->
<script lang="ts">
  import type { Scope } from "../../types";
  import { t } from "../../words";

  interface Props {
    scope: Scope;
    about: string;
    /** Each with the id of its words. */
    actions: readonly (readonly [string, () => unknown])[];
  }

  const { scope, about, actions }: Props = $props();
</script>

{#if scope !== "managed"}
  <div>
    {#each actions as [id, act] (id)}
      <button class="link" aria-label="{t(id)}: {about}" onclick={act}>{t(id)}</button>
    {/each}
  </div>
{/if}
