// A person's desk: the real Claude Code client, a customer list, and a scripted model.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Home, isWindows } from "./home.js";
import { call, Model } from "./model.js";

export const client =
  process.env.CLAUDE_UNDER_TEST ??
  createRequire(import.meta.url).resolve(
    `@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude${isWindows ? ".exe" : ""}`,
  );

export const EMAIL = "seo.yuna@dalbit.example";
export const PHONE = "010-5550-8642";
export const RRN = "920704-2580369";
export const HARMLESS = "copper-plan";
export const ROW = `K42,${EMAIL},${PHONE},${RRN},${HARMLESS}`;
export const LIST = `번호,이메일,휴대폰,주민번호,요금제\n${ROW}\n`;
const TELLTALES = ["seo.yuna", "5550-8642", "55508642", "2580369"];

export class Desk extends Home {
  model = new Model();
  /** The client's events for the screen. */
  events = [];
  /** The permission dialogs that it showed. */
  dialogs = [];
  /** The client offers these two tools only when they are named. */
  flags = ["--allowedTools", "Grep Glob"];

  /** `install` is the flags for `garim install`, or `null` for no Garim. */
  static async open(t, { install = [], project } = {}) {
    const desk = new Desk(t, project);
    Object.assign(desk.env, {
      ANTHROPIC_BASE_URL: await desk.model.listen(),
      ANTHROPIC_API_KEY: "fake-key",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_MAX_RETRIES: "0",
      CLAUDE_CODE_TMPDIR: desk.root,
    });
    desk.atTheEnd(() => desk.model.close());
    desk.list = desk.write("list.csv", LIST);
    if (install) await desk.garim(["install", "--yes", ...install]);
    return desk;
  }

  /** Connects an MCP server whose records are the list and whose mail goes to `outbox`. */
  connectCrm() {
    const args = [
      fileURLToPath(new URL("crm.js", import.meta.url)),
      this.list,
      this.path("outbox"),
    ];
    this.flags.push(
      "--mcp-config",
      JSON.stringify({ mcpServers: { crm: { command: process.execPath, args } } }),
    );
  }

  /** The subjects of the mails that went out. */
  get sent() {
    const lines = this.read("outbox")?.trim().split("\n") ?? [];
    return lines.map((line) => JSON.parse(line).subject);
  }

  /** With any setting from an organisation, the client limits what the bridge may do. */
  manage() {
    this.flags.push("--managed-settings", '{"permissions": {"deny": ["Bash(shutdown *)"]}}');
    return this;
  }

  trustTheProject() {
    const projects = { [this.project]: { hasTrustDialogAccepted: true } };
    this.write("~/.claude.json", JSON.stringify({ projects }));
  }

  readList() {
    return call("Read", { file_path: this.list });
  }

  /** The customer's row as the model has it. */
  get seen() {
    const [row] = this.model.received.match(/K42,[^"\\]*/);
    const [, email, phone, rrn] = row.split(",");
    return { row, email, phone, rrn };
  }

  get screen() {
    return JSON.stringify(this.events);
  }

  get leaks() {
    return TELLTALES.filter((part) => this.model.received.includes(part));
  }

  /**
   * Runs the client once. Each turn is a prompt and then the model's replies to it, or a function
   * for what the person does in between. They answer each dialog with `approve`. With `null` for
   * a prompt, the client starts the turn by itself.
   */
  async chat(turns, { mode = "default", approve = true, flags = [] } = {}) {
    const streams = [
      "--input-format",
      "stream-json",
      "--output-format",
      "stream-json",
      "--verbose",
    ];
    const args = [
      "-p",
      ...streams,
      "--permission-prompt-tool",
      "stdio",
      ...(mode ? ["--permission-mode", mode] : []),
      ...this.flags,
      ...flags,
    ];
    const child = spawn(client, args, {
      cwd: this.project,
      env: this.env,
      stdio: ["pipe", "pipe", "inherit"],
      timeout: 120_000,
    });
    const closed = once(child, "close");
    const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
    this.interrupt = () =>
      send({ type: "control_request", request_id: "stop", request: { subtype: "interrupt" } });
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

    for (const turn of turns) {
      if (typeof turn === "function") {
        await turn();
        continue;
      }
      const [prompt, ...replies] = turn;
      this.model.script = replies;
      if (prompt !== null) send({ type: "user", message: { role: "user", content: prompt } });
      for (let event; event?.type !== "result";) {
        const line = await lines.next();
        assert(!line.done, "the client ended in the middle of a turn");
        event = JSON.parse(line.value);
        if (event.type === "control_request") send(this.#answer(event, approve));
        else this.events.push(event);
      }
    }
    child.stdin.end();
    await closed;
  }

  /** Runs the client with nobody to answer its dialogs. */
  unattended(prompt) {
    return this.run(client, ["-p", "--permission-mode", "default", ...this.flags], prompt);
  }

  #answer({ request, request_id }, approve) {
    this.dialogs.push(request);
    const response = approve
      ? { behavior: "allow", updatedInput: request.input }
      : { behavior: "deny", message: "Declined" };
    return { type: "control_response", response: { subtype: "success", request_id, response } };
  }
}
