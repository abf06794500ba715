<!-- What a plan would change in one file. -->
<script lang="ts">
  import type { FileDiff } from "../types";
  import { say, t } from "../words";

  const { file }: { file: FileDiff } = $props();
  const lines = $derived(file.diff.split(/\r?\n/).filter((line) => /^[-+ @]/.test(line)));
</script>

<figure>
  <figcaption class="line">
    <span class="grow">{say(file.title)}</span>
    {#if file.scope}<span class="quiet">{t(`scope-${file.scope}`)}</span>{/if}
  </figcaption>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="mono" tabindex="0" role="group" aria-label={say(file.title)}>
    {#each lines as line, at (at)}
      {#if line.startsWith("+")}
        <ins>{line}</ins>
      {:else if line.startsWith("-")}
        <del>{line}</del>
      {:else if !line.startsWith("@")}
        <span>{line}</span>
      {:else if at > 0}
        <span class="gap">⋯</span>
      {/if}
    {/each}
  </div>
</figure>

<style>
  figure {
    flex: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow: hidden;
  }

  figcaption {
    padding: var(--s2) var(--s3);
    background: var(--sunken);
    font-size: var(--small);
    font-weight: 600;
  }

  .mono {
    max-height: max(150px, 100vh - 410px);
    overflow-y: auto;
    outline-offset: -2px;
    line-height: 1.55;
    tab-size: 2;
  }

  .mono > * {
    display: block;
    padding: 0 var(--s3);
    text-decoration: none;
    white-space: pre-wrap;
  }

  ins {
    background: var(--good-soft);
    color: var(--good);
  }

  del {
    background: var(--bad-soft);
    color: var(--bad);
  }

  .gap {
    color: var(--quiet);
  }
</style>
