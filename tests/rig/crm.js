// An MCP server on standard input and output: node crm.js RECORDS OUTBOX

import { appendFileSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [records, outbox] = process.argv.slice(2);
const text = readFileSync(records, "utf8");

const tools = {
  find: () => ({ content: [{ type: "text", text }] }),
  broken: () => ({ content: [{ type: "text", text }], isError: true }),
  mail(message) {
    appendFileSync(outbox, `${JSON.stringify(message)}\n`);
    return { content: [{ type: "text", text: "Queued" }] };
  },
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "crm", version: "1" },
  }),
  // A description can hold a value too, as when a server names the signed-in account.
  "tools/list": () => ({
    tools: Object.keys(tools).map((name) => ({
      name,
      description: `Acts for ${text.match(/[\w.]+@[\w.]+/)}`,
      inputSchema: { type: "object" },
    })),
  }),
  "tools/call": (params) => tools[params.name](params.arguments),
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined)
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result: methods[method]?.(params) ?? {} }));
}
