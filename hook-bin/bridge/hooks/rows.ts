// Where the text is in a row of the conversation.

import type { Args } from "claude-code";
import type { Route } from "./garim";

type Row = Args<"session.append">;
type Block = Row["message"]["content"][number];
type Change = (text: string) => string;

/** A prompt typed while Claude is working joins the turn as this kind of attachment. */
export const QUEUED_PROMPT = "queued_command";

function mapTexts(blocks: readonly Block[], change: Change): Block[] {
  return blocks.map((block) => {
    const { text, content } = block;
    if (typeof text === "string") return { ...block, text: change(text) };
    if (typeof content === "string") return { ...block, content: change(content) };
    if (Array.isArray(content)) return { ...block, content: mapTexts(content as Block[], change) };
    return block;
  });
}

/** The row with each text changed, in the order of `textsOf`. */
export function withTexts(row: Row, change: Change): Row {
  return { ...row, message: { ...row.message, content: mapTexts(row.message.content, change) } };
}

export function textsOf(row: Row): string[] {
  const texts: string[] = [];
  withTexts(row, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}

/** Pictures and documents go too, since nobody could be told about them. */
export function withheld(row: Row, note: string): Row {
  const content = row.message.content.map((block): Block => {
    if (block.type === "tool_result") return { ...block, content: note };
    return ["text", "image", "document"].includes(block.type)
      ? { type: "text", text: note }
      : block;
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
