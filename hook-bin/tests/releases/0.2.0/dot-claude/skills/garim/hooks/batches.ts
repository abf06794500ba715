// Claude Code starts a call as soon as the model has written it. A send is held back until its reply
// has ended, so that one dialog can name all the sends of that reply.

import type { TurnStepChunk, EngineInterface as Engine, On } from "claude-code";
import { ask, isLimited } from "./garim";

interface Send {
  readonly tool_use_id: string;
  readonly tool_name: string;
  readonly tool_input: unknown;
}

/** Those of each agent's latest reply. */
const replies = new Map<string | undefined, readonly Send[]>();

/** The agents whose latest reply has a call that got its values before it was judged. */
export const restoredEarly = new Set<string | undefined>();

export function sendsAfter(id: string, agent: string | undefined): readonly Send[] {
  const sends = replies.get(agent) ?? [];
  const at = sends.findIndex((send) => send.tool_use_id === id);
  return at < 0 ? [] : sends.slice(at + 1);
}

/** `undefined` while the model is still writing it. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

async function isASend($: Engine, call: Send): Promise<boolean> {
  const verdict = await ask($, "sends", call).catch(() => undefined);
  return verdict?.is_for_a_batch === true;
}

export function registerBatches(on: On): void {
  on("turn.step", async function* ($, e, next) {
    const [sends, held]: [Send[], TurnStepChunk[]] = [[], []];
    let open: { id: string; name: string; json: string } | undefined;
    replies.delete(e.agentId);
    restoredEarly.delete(e.agentId);
    for await (const chunk of next(e)) {
      if (chunk.kind === "input" && open) open.json += chunk.json;
      const tool_input = open && chunk.kind !== "input" ? parsed(open.json) : undefined;
      if (open && tool_input !== undefined) {
        const call = { tool_use_id: open.id, tool_name: open.name, tool_input };
        if (await isASend($, call)) sends.push(call);
        open = undefined;
      }
      // Only a connector or a shell can send, and a batch needs the bridge's own question.
      if (chunk.kind === "tool" && !isLimited() && /^(mcp__|Bash|PowerShell)/.test(chunk.name))
        open = { id: chunk.id, name: chunk.name, json: "" };
      if (sends.length > 0) held.push(chunk);
      else yield chunk;
    }
    if (sends.length > 1) replies.set(e.agentId, sends);
    yield* held;
  });
}
