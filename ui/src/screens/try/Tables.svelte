<!-- A document's text with its values marked, and its tables as tables. -->
<script lang="ts">
  import Pieces from "../../parts/Pieces.svelte";
  import type { Piece } from "../../types";

  type Cell = Piece[];
  type Row = Cell[];

  const { pieces, asTags }: { pieces: readonly Piece[]; asTags: boolean } = $props();

  /** A line break ends a row and a tab ends a cell, except inside a value. */
  function rowsOf(all: readonly Piece[]): Row[] {
    let cell: Cell = [];
    let row: Row = [cell];
    const rows = [row];
    for (const { text, hidden } of all) {
      for (const part of hidden ? [text] : text.split(/([\t\n])/)) {
        if (part === "\n") {
          cell = [];
          row = [cell];
          rows.push(row);
        } else if (part === "\t") {
          cell = [];
          row.push(cell);
        } else if (part) {
          cell.push({ text: part, hidden });
        }
      }
    }
    return rows;
  }

  /** Rows of several cells that follow each other are one table. Any other row is a paragraph. */
  function blocksOf(rows: Row[]): Row[][] {
    const blocks: Row[][] = [];
    let table: Row[] | undefined;
    for (const row of rows) {
      if (row.length === 1) {
        table = undefined;
        if (row.flat().length > 0) blocks.push([row]);
      } else if (table) {
        table.push(row);
      } else {
        table = [row];
        blocks.push(table);
      }
    }
    return blocks;
  }

  const blocks = $derived(blocksOf(rowsOf(pieces)));
</script>

{#each blocks as rows, at (at)}
  {#if rows[0]?.length === 1}
    <Pieces pieces={rows.flat(2)} {asTags} />
  {:else}
    <table>
      <tbody>
        {#each rows as row, down (down)}
          <tr>
            {#each row as cell, across (across)}<td><Pieces pieces={cell} {asTags} /></td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/each}

<style>
  table {
    width: max-content;
    margin-block: var(--s2);
    border-collapse: collapse;
  }

  td {
    max-width: 24em;
    padding: 2px var(--s2);
    border: 1px solid var(--line);
    vertical-align: top;
  }
</style>
