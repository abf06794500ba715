<!-- The mistakes in Claude Code's settings, each with its fix if there is one. -->
<script lang="ts">
  import Notice from "../../parts/Notice.svelte";
  import type { Finding } from "../../types";
  import { say, t } from "../../words";
  import { change, chosen } from "./settings.svelte";

  const { findings }: { findings: readonly Finding[] } = $props();
</script>

{#each findings as { message, scope, path, project, fix }, at (at)}
  <Notice tone="warn" text={say(message)}>
    <span class="quiet grow">{path}</span>
    {#if fix}
      <button onclick={() => change(fix, scope, project ?? chosen.project)}>
        {t("checkup-fix")}
      </button>
    {:else if scope === "managed"}
      <span class="quiet">{t("checkup-managed")}</span>
    {/if}
  </Notice>
{:else}
  <Notice tone="plain" text={t("checkup-fine")} />
{/each}
