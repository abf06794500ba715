// The tool with which Claude asks to see the value behind a tag. `garim` decides each call of it like
// any other, and the person is asked in Claude Code's own dialog.

import type { EngineInterface as Engine } from "claude-code";
import { installed } from "./installed";

export async function registerShow($: Engine): Promise<void> {
  const text = { type: "string" };
  await $.tool.register({
    name: "show",
    description: installed.show,
    inputSchema: { type: "object", properties: { tag: text, why: text }, required: ["tag", "why"] },
    isDeferred: false,
  });
}
