// Claude Code starts a call as soon as the model has written it. A send is held back until its reply
// has ended, so that one dialog can name all the sends of that reply.

import type { TurnStepChunk, EngineInterface as Engine, On } from "claude-code";
import { ask, isLimited } from "./garim";
import { installed } from "./installed";

interface Send {
  readonly tool_use_id: string;
  readonly tool_name: string;
  readonly tool_input: unknown;
}

interface Reply {
  /** The id of its first call, which tells it from any other reply. */
  name?: string;
  readonly sends: Send[];
}

/** The latest reply of each agent. */
const replies = new Map<string | undefined, Reply>();

export function latestReply(agent: string | undefined): string | undefined {
  return replies.get(agent)?.name;
}

export function sendsAfter(id: string, agent: string | undefined): readonly Send[] {
  const sends = replies.get(agent)?.sends ?? [];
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

/** Asking about any other tool would only take time. */
function maySend(tool: string): boolean {
  return tool.startsWith(installed.tools.connector) || installed.tools.shells.includes(tool);
}

async function isASend($: Engine, call: Send): Promise<boolean> {
  const verdict = await ask($, "sends", call).catch(() => undefined);
  return verdict?.is_a_send === true;
}

export function registerBatches(on: On): void {
  on("turn.step", async function* ($, e, next) {
    const reply: Reply = { sends: [] };
    const held: TurnStepChunk[] = [];
    let open: { id: string; name: string; json: string } | undefined;
    replies.set(e.agentId, reply);
    for await (const chunk of next(e)) {
      if (chunk.kind === "input" && open) open.json += chunk.json;
      const tool_input = open && chunk.kind !== "input" ? parsed(open.json) : undefined;
      if (open && tool_input !== undefined) {
        const call = { tool_use_id: open.id, tool_name: open.name, tool_input };
        if (await isASend($, call)) reply.sends.push(call);
        open = undefined;
      }
      if (chunk.kind === "tool") {
        reply.name ??= chunk.id;
        // A batch needs the bridge's own question, which a limited one cannot put.
        if (!isLimited() && maySend(chunk.name))
          open = { id: chunk.id, name: chunk.name, json: "" };
      }
      if (reply.sends.length > 0) held.push(chunk);
      else yield chunk;
    }
    yield* held;
  });
}
