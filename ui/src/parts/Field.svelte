<!-- A control under its name, with a word of help, or with what is wrong. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Message } from "../types";
  import { say } from "../words";

  interface Props {
    name: string;
    note?: string;
    fault?: Message | undefined;
    children: Snippet;
  }

  const { name, note, fault, children }: Props = $props();
</script>

<label>
  <span>{name}</span>
  {@render children()}
  {#if fault}
    <span class="quiet fault" role="alert">{say(fault)}</span>
  {:else if note}
    <span class="quiet">{note}</span>
  {/if}
</label>

<style>
  label {
    display: flex;
    flex-direction: column;
    gap: var(--s1);
    min-width: 0;
  }

  .fault {
    color: var(--bad);
  }

  :global(.line) > label {
    flex: 1;
  }
</style>
