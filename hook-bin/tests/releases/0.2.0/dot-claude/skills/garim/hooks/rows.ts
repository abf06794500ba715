// Where the text is in a row of the conversation.

import type { Args } from "claude-code";
import type { Route } from "./garim";

type Row = Args<"session.append">;
type Block = Row["message"]["content"][number];
type Change = (text: string) => string;
/** The text that takes the place of a picture or a document, or `null` to keep it. */
type Swap = (block: Block) => string | null;

/** A prompt typed while Claude is working joins the turn as this kind of attachment. */
export const QUEUED_PROMPT = "queued_command";

function isFile(block: Block): boolean {
  return block.type === "image" || block.type === "document";
}

function mapBlocks(blocks: readonly Block[], change: Change, swap: Swap): Block[] {
  return blocks.map((block) => {
    const { text, content } = block;
    if (isFile(block)) {
      const instead = swap(block);
      return instead === null ? block : { type: "text", text: instead };
    }
    if (typeof text === "string") return { ...block, text: change(text) };
    if (typeof content === "string") return { ...block, content: change(content) };
    if (!Array.isArray(content)) return block;
    return { ...block, content: mapBlocks(content as Block[], change, swap) };
  });
}

/** The row with each text changed and each file swapped, in the order of `contentsOf`. */
export function rewritten(row: Row, change: Change, swap: Swap): Row {
  const content = mapBlocks(row.message.content, change, swap);
  return { ...row, message: { ...row.message, content } };
}

function described(block: Block): object {
  const { type, data, content } = (block.source ?? {}) as Record<string, unknown>;
  const title = [block.title, block.context].filter(Boolean).join("\n");
  if (typeof content === "string") return { title, text: content };
  return type === "text" ? { title, text: data } : { title, base64: data };
}

export function contentsOf(row: Row): { texts: string[]; files: object[] } {
  const [texts, files]: [string[], object[]] = [[], []];
  const keep: Change = (text) => {
    texts.push(text);
    return text;
  };
  rewritten(row, keep, (block) => {
    files.push(described(block));
    return null;
  });
  return { texts, files };
}

/** Pictures and documents go too, since nobody could be told about them. */
export function withheld(row: Row, note: string): Row {
  const content = row.message.content.map((block): Block => {
    if (block.type === "tool_result") return { ...block, content: note };
    return block.type === "text" || isFile(block) ? { type: "text", text: note } : block;
  });
  return { ...row, message: { ...row.message, content } };
}

/** A row without a role is for the screen, and the model's own words are no news to it. */
export function isBoundForTheModel(row: Row): boolean {
  return row.message.role !== undefined && row.door !== "response";
}

export function isPrompt({ agentId, door, message }: Row): boolean {
  if (agentId !== undefined) return false;
  return door === "prompt" || door === "queue" || message.name === QUEUED_PROMPT;
}

export function routeOf({ origin, message, door }: Row): Route {
  const id = message.content.find((block) => block.type === "tool_result")?.tool_use_id;
  return {
    source: "tool" in origin ? origin.tool : (message.name ?? door),
    tool_use_id: typeof id === "string" ? id : undefined,
  };
}
