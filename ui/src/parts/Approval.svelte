<!-- The one dialog for every change to the person's files: sentences first, then the diff. -->
<script lang="ts">
  import { approval } from "../approval.svelte";
  import { app } from "../state.svelte";
  import { say, t } from "../words";
  import Dialog from "./Dialog.svelte";
  import Diff from "./Diff.svelte";
  import Notice from "./Notice.svelte";
  import Problem from "./Problem.svelte";

  const { request, proposal, error, isBusy } = $derived(approval);
  const canTryAgain = $derived(error?.cause !== "lasting" && error?.cause !== "stale");
  const ownFiles = $derived(proposal?.files.filter((file) => file.is_garims) ?? []);
  const isEmpty = $derived(
    proposal?.summary.length === 0 &&
      (proposal.warnings.length === 0 || request?.purpose === "edit"),
  );

  function cancel(): void {
    if (!isBusy) approval.close();
  }
</script>

{#if request}
  <Dialog title={t(`approval-${request.purpose}`)} isWide={!!proposal} oncancel={cancel}>
    {#if error}
      <Problem message={error} />
    {:else if proposal}
      {#if approval.isRenewed}<Notice tone="warn" text={t("approval-renewed")} />{/if}
      <ul>
        {#each [...proposal.summary, ...approval.more] as sentence (sentence)}
          <li>{say(sentence)}</li>
        {:else}
          <li>{t("approval-nothing")}</li>
        {/each}
        {#if request.purpose === "install" && app.overview.status.installs.length === 0 && !app.overview.status.managed}
          <li>{t("approval-login")}</li>
        {:else if request.purpose === "machine"}
          <li>{t("approval-password")}</li>
        {/if}
      </ul>
      {#each proposal.warnings as warning, at (at)}
        <Notice tone="warn" text={say(warning)} />
      {/each}
      {#if proposal.restores_conversations && request.purpose === "uninstall"}
        <div>
          <button class="link" onclick={() => approval.propose({ ...request, keep_tags: true })}>
            {t("old-keep-tags")}
          </button>
        </div>
      {/if}
      {#each proposal.files.filter((file) => !file.is_garims) as file (file)}
        <Diff {file} />
      {/each}
      {#if ownFiles.length > 0}
        <details>
          <summary class="quiet">{t("approval-own-files", { count: ownFiles.length })}</summary>
          <div class="stack">
            {#each ownFiles as file (file)}<Diff {file} />{/each}
          </div>
        </details>
      {/if}
    {/if}

    {#snippet buttons()}
      <p class="quiet grow" role="status">{isBusy ? t("approval-busy") : ""}</p>
      <button onclick={cancel} disabled={isBusy}>{t(proposal ? "cancel" : "close")}</button>
      {#if proposal}
        <button
          class="primary"
          disabled={isBusy || isEmpty}
          onclick={() => approval.approve(request, proposal)}
        >
          {t("approval-apply")}
        </button>
      {:else if canTryAgain}
        <button class="primary" onclick={() => approval.propose(request)}>{t("try-again")}</button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    padding-left: 1.2em;
    list-style: disc;
  }

  details > div {
    margin-top: var(--s2);
  }
</style>
