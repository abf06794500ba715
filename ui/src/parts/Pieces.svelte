<!-- A text with its values marked: as the person has it, or as Claude gets it. -->
<script lang="ts">
  import { groupOf } from "../kinds";
  import type { Piece } from "../types";

  const { pieces, asTags }: { pieces: readonly Piece[]; asTags: boolean } = $props();
</script>

<!-- prettier-ignore -->
<p class="mono">{#each pieces as { text, hidden }, at (at)}{#if hidden}<mark data-group={groupOf(hidden[0])}>{asTags ? hidden[1] : text}</mark>{:else}{text}{/if}{/each}</p>

<style>
  p {
    white-space: pre-wrap;
  }

  mark {
    display: inline-block;
    padding: 0 2px;
    line-height: 1.5;
    border-radius: 4px;
    background: var(--sunken);
    color: var(--kind);
    font-weight: 600;
  }
</style>
