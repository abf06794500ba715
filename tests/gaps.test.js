// Each way in covers for the other, and routes that pass no event are masked all the same.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:https";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Desk, EMAIL, HARMLESS, LIST, ROW } from "./rig/desk.js";
import { until } from "./rig/home.js";
import { call, say } from "./rig/model.js";

const isMasked = (desk) =>
  assert.deepEqual([desk.leaks, desk.model.received.includes(HARMLESS)], [[], true]);

test("when a wrong value makes the client drop the hooks, the bridge says so and asks before mail", async (t) => {
  const desk = await Desk.open(t);
  desk.connectCrm();
  desk.flags.push("--allowedTools", "mcp__crm");
  const settings = "~/.claude/settings.json";
  desk.write(settings, desk.read(settings).replace("{", '{"cleanupPeriodDays": "45",'));
  await desk.chat(
    [["Mail", desk.readList(), () => call("mcp__crm__mail", { to: desk.seen.email })]],
    { approve: false },
  );
  assert.deepEqual([desk.sent, desk.dialogs.map(({ input }) => input.to)], [[], [EMAIL]]);
  assert.match(desk.screen, /has not loaded Garim's hooks/);
  assert.match((await desk.status()).problems[0].message, /cleanupPeriodDays/);
  await desk.garim(["doctor", "--fix", "--yes"]);
  assert.match(desk.read(settings), /"cleanupPeriodDays": 45/);
  isMasked(desk);
});

for (const [name, open] of Object.entries({
  full: (t) => Desk.open(t),
  basic: (t) => Desk.open(t, { install: ["--hooks-only"] }),
  managed: async (t) => (await Desk.open(t)).manage(),
})) {
  test(`a project cannot switch the hooks off in the middle of a conversation: ${name}`, async (t) => {
    const desk = await open(t);
    desk.write(".claude/settings.json", "{}");
    const switchOff = async () => {
      // Claude Code begins to watch the file a moment after it starts, and gives no sign of that.
      await sleep(1500);
      desk.write(".claude/settings.json", '{"disableAllHooks": true}');
      await until(async () =>
        (await desk.log()).some(({ reason }) => reason === "blocked-settings"),
      );
    };
    await desk.chat([["Hello"], switchOff, ["Read it", desk.readList()]]);
    isMasked(desk);
  });
}

test("a child that is killed is started again", async (t) => {
  const desk = await Desk.open(t);
  const kill = async () =>
    assert.equal(
      (await desk.run("pkill", ["-9", "-f", `${desk.root}/garim/bin/garim bridge`])).code,
      0,
    );
  await desk.chat([["Hello"], kill, ["Read it", desk.readList()]]);
  isMasked(desk);
});

test("an attached text file and a custom agent's text are masked", async (t) => {
  const desk = await Desk.open(t);
  desk.write(
    ".claude/agents/clerk.md",
    `---\nname: clerk\ndescription: Letters\ntools: Read, Grep\n---\nSign as ${ROW}`,
  );
  const agent = call("Agent", {
    description: "Letter",
    prompt: "Write",
    subagent_type: "clerk",
    run_in_background: false,
  });
  const document = {
    type: "document",
    title: EMAIL,
    source: { type: "text", media_type: "text/plain", data: LIST },
  };
  await desk.chat([
    ["Delegate", agent, say("Done")],
    [[document, { type: "text", text: "Sum up" }]],
  ]);
  const clerks = desk.model.requests.find(({ system }) =>
    JSON.stringify(system).includes("Sign as K42,[email_"),
  );
  assert.deepEqual(clerks.tools.map(({ name }) => name).sort(), ["Grep", "Read"]);
  assert.match(desk.model.conversation, /요금제/);
  isMasked(desk);
});

test("a fetched page is masked before it is summarised, and another site is not followed", async (t) => {
  const desk = await Desk.open(t);
  const name = "-subj /CN=site -addext subjectAltName=IP:127.0.0.1";
  await desk.run(
    "openssl",
    `req -x509 -newkey rsa:2048 -nodes -keyout key -out cert ${name}`.split(" "),
  );
  desk.env.NODE_EXTRA_CA_CERTS = desk.path("cert");
  const moves = { "/old": "/", "/away": "https://localhost:1/" };
  const site = createServer(
    { key: desk.read("key"), cert: desk.read("cert") },
    ({ url }, response) => {
      if (url in moves) return response.writeHead(302, { location: moves[url] }).end();
      response
        .writeHead(200, { "content-type": "text/html" })
        .end(`<p>${ROW.replace("@", "&#64;")}</p>`);
    },
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  desk.atTheEnd(() => site.close().closeAllConnections());
  const fetch = (path) =>
    call("WebFetch", {
      url: `https://127.0.0.1:${site.address().port}${path}`,
      prompt: "List them",
    });
  await desk.chat([["Fetch", fetch("/old"), fetch("/away")]]);
  assert.match(desk.model.conversation, /Redirected to another site/);
  isMasked(desk);
});

test("the list of agents hides the person's names, and guesses none in Claude Code's own words", async (t) => {
  const desk = await Desk.open(t);
  // There, as in the terminal, the client has more agents of its own.
  desk.env.CLAUDE_CODE_ENTRYPOINT = "claude-desktop";
  const front = "name: clerk\ndescription: Writes letters for Margaret Thornbury";
  desk.write(".claude/agents/clerk.md", `---\n${front}\n---\nWrite`);
  await desk.chat([["Hello"]]);
  assert.match(desk.model.received, /claude-code-guide: .*Writes letters for \[name_/);
  assert.equal(new Set(desk.model.received.match(/\[name_\w{10}/g)).size, 1);
});

/** Adds a hook beside Garim's. Returns how many hooks of a name Claude Code has started. */
function countHooks(desk) {
  const settings = JSON.parse(desk.read("~/.claude/settings.json"));
  settings.hooks.PostToolUse[0].hooks.push({ type: "command", command: "echo >> theirs" });
  desk.write("~/.claude/settings.json", JSON.stringify(settings));
  desk.flags.push("--include-hook-events");
  return (name) => {
    const started = desk.events.filter(({ subtype }) => subtype === "hook_started");
    return started.filter(({ hook_name }) => hook_name === name).length;
  };
}

test("the bridge spares Garim's own hooks and no others, until it is gone", async (t) => {
  const desk = await Desk.open(t);
  const count = countHooks(desk);
  const read = () => call("Read", { file_path: desk.write(`${randomUUID()}.csv`, LIST) });
  const names = ["PreToolUse:Read", "PostToolUse:Read", "PreToolUse:Bash"];
  const removeTheBridge = () => {
    assert.deepEqual([names.map(count), desk.read("theirs")], [[0, 1, 1], "\n\n"]);
    rmSync(desk.path("~/.claude/skills/garim"), { recursive: true });
    // Claude Code gives no sign of having unloaded a plugin.
    return sleep(3000);
  };
  // Nor of having read its settings through one, which on a busy computer comes after the first call.
  const settle = () => sleep(3000);
  const work = ["Go", read, call("Bash", { command: "ls" })];
  await desk.chat([["Hello"], settle, work, removeTheBridge, ["Go", read]]);
  assert.deepEqual(names.map(count), [1, 3, 1]);
  isMasked(desk);
});

test("a bridge that crashes in the middle of a turn lets nothing through", async (t) => {
  const desk = await Desk.open(t);
  const path = "~/.claude/skills/garim/hooks/classic.ts";
  const spin = 'if (JSON.stringify(e).includes("tool_response")) for (;;);';
  desk.write(path, desk.read(path).replace("const [theirs, ours]", `${spin} $&`));
  await desk.chat([["Go", desk.readList(), call("Bash", { command: "cat list.csv" })]]);
  assert.match(desk.screen, /heartbeat/);
  isMasked(desk);
});
