// A scripted Messages API on loopback. It records every request that it gets.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const usage = { input_tokens: 1, output_tokens: 1 };

export const say = (text) => ({ type: "text", text });
export const think = (thinking) => ({ type: "thinking", thinking, signature: "c2lnbmVk" });
export const call = (name, input = {}) => ({
  type: "tool_use",
  id: `toolu_${randomUUID().replaceAll("-", "")}`,
  name,
  input,
});

export class Model {
  requests = [];
  /** The replies to come. Each is a block, several, or a function that makes that when it is due. */
  script = [];
  /** Whether auto mode's classifier objects to every call, which shows the calls that it decides. */
  objects = false;
  #server = createServer((request, response) => void this.#serve(request, response));

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  /** Everything that has arrived, as one text. */
  get received() {
    return JSON.stringify(this.requests);
  }

  /** The conversation as the latest request had it. */
  get conversation() {
    return JSON.stringify(this.requests.findLast((request) => request.tools?.length).messages);
  }

  async #serve(request, response) {
    if (request.method !== "POST") return response.writeHead(404).end();
    const body = await json(request);
    this.requests.push(body);
    const message = {
      id: `msg_${randomUUID()}`,
      type: "message",
      role: "assistant",
      model: body.model,
      usage,
    };
    if (!body.stream) {
      response.setHeader("content-type", "application/json");
      return response.end(JSON.stringify({ ...message, ...usage, content: [say("OK")] }));
    }
    // A request without the client's tools is for a title or a search, and is no part of the script.
    const next =
      (body.tools?.some((tool) => tool.input_schema) && this.script.shift()) || say("OK");
    response.setHeader("content-type", "text/event-stream");
    const verdict = body.safeguards && (this.objects ? "flagged" : "not_flagged");
    for (const event of stream(message, typeof next === "function" ? next() : next, verdict)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  }
}

function* streamThinking({ thinking, signature }, index) {
  yield { type: "content_block_start", index, content_block: { ...think(""), signature: "" } };
  yield { type: "content_block_delta", index, delta: { type: "thinking_delta", thinking } };
  yield { type: "content_block_delta", index, delta: { type: "signature_delta", signature } };
  yield { type: "content_block_stop", index };
}

function* streamBlock(block, index) {
  if (block.type === "thinking") return yield* streamThinking(block, index);
  const isCall = block.type === "tool_use";
  yield {
    type: "content_block_start",
    index,
    content_block: isCall ? { ...block, input: {} } : say(""),
  };
  // In small pieces, as a real model's come, so that a tag is cut in two.
  for (const piece of (isCall ? JSON.stringify(block.input) : block.text).match(/.{1,9}/gsu)) {
    const delta = isCall
      ? { type: "input_json_delta", partial_json: piece }
      : { type: "text_delta", text: piece };
    yield { type: "content_block_delta", index, delta };
  }
  yield { type: "content_block_stop", index };
}

function* stream(message, reply, verdict) {
  const blocks = [reply].flat();
  const ids = blocks.flatMap((block) => block.id ?? []);
  yield { type: "message_start", message: { ...message, content: [] } };
  for (const [index, block] of blocks.entries()) yield* streamBlock(block, index);
  const judged = verdict ? judge(ids, verdict) : {};
  yield {
    type: "message_delta",
    delta: { stop_reason: ids.length > 0 ? "tool_use" : "end_turn", ...judged },
    usage,
    ...judged,
  };
  yield { type: "message_stop" };
}

/** In auto mode the server judges each call. */
function judge(ids, outcome) {
  const tool_uses = Object.fromEntries(ids.map((id) => [id, { type: "evaluated", outcome }]));
  return {
    safeguard_results: [{ type: "dangerous_tool_use", status: { type: "available", tool_uses } }],
  };
}
