// Each way that a customer's row can travel to the model. The harmless cell must arrive, and the
// values must not.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { Desk, EMAIL, HARMLESS, LIST, PHONE, ROW } from "./rig/desk.js";
import { call, say } from "./rig/model.js";

const failing = () => call("Bash", { command: "cat list.csv; exit 3" });

const routes = {
  "a file that is read": (desk) => desk.chat([["Look", desk.readList()]]),
  "a search": (desk) =>
    desk.chat([["Look", call("Grep", { pattern: "K42", output_mode: "content" })]]),
  "a command's output": (desk) => desk.chat([["Look", call("Bash", { command: "cat list.csv" })]]),
  "a failed command": (desk) => desk.chat([["Look", failing()]]),
  "an MCP server's descriptions, results and errors"(desk) {
    desk.connectCrm();
    return desk.chat([["Look", call("mcp__crm__find"), call("mcp__crm__broken")]]);
  },
  "a subagent's failed command"(desk) {
    const input = {
      description: "Look",
      prompt: "Look",
      subagent_type: "general-purpose",
      run_in_background: false,
    };
    return desk.chat([["Delegate", call("Agent", input), failing(), say("Seen")]]);
  },
  "a typed prompt": (desk) => desk.chat([[`Note ${ROW}`]]),
  "a prompt that only looks like a command": (desk) => desk.chat([[`/tmp/list.csv has ${ROW}`]]),
  "an @file": (desk) => desk.chat([["Read @list.csv"]]),
  "CLAUDE.md"(desk) {
    desk.write("CLAUDE.md", LIST);
    return desk.chat([["Hello"]]);
  },
  "a skill and its arguments"(desk) {
    desk.write(
      ".claude/skills/greet/SKILL.md",
      `---\ndescription: Greets ${EMAIL}\n---\n${ROW} $ARGUMENTS`,
    );
    return desk.chat([[`/greet ${PHONE}`]]);
  },
  "the arguments of /compact": (desk) => desk.chat([["One"], ["Two"], [`/compact keep ${ROW}`]]),
  "a file that changed after it was read"(desk) {
    const path = desk.write("new.csv", "empty\n");
    return desk.chat([
      ["Look", call("Read", { file_path: path })],
      () => desk.write("new.csv", LIST),
      ["Look at @new.csv"],
    ]);
  },
  async "a resumed conversation"(desk) {
    await desk.chat([["Look", failing()]]);
    desk.model.requests.length = 0;
    await desk.chat([["Go on"]], { flags: ["--continue"] });
  },
};

function assertCovered(desk) {
  assert.deepEqual(desk.leaks, []);
  assert(desk.model.received.includes(HARMLESS));
}

for (const [name, travel] of Object.entries(routes)) {
  test(`no value arrives through ${name}`, async (t) => {
    const desk = await Desk.open(t);
    await travel(desk);
    assertCovered(desk);
  });

  test(`control: without Garim, values arrive through ${name}`, async (t) => {
    const desk = await Desk.open(t, { install: null });
    await travel(desk);
    assert(desk.model.received.includes(ROW));
  });
}

test("no value arrives through the project folder's name", async (t) => {
  const desk = await Desk.open(t, { project: `${HARMLESS} ${EMAIL}` });
  await desk.chat([["Hello"]]);
  assert(!desk.model.received.includes(EMAIL));
  assert(desk.model.received.includes(HARMLESS));
});

test("an install for one project is basic until the folder is trusted, and then full", async (t) => {
  const desk = await Desk.open(t, { install: ["--project", "."] });
  await desk.chat([["Look", desk.readList()]]);
  assert.equal((await desk.status()).state, "basic");
  desk.trustTheProject();
  await desk.chat([["Look", failing()]]);
  assertCovered(desk);
  assert.equal((await desk.status()).state, "working");
});

test("an install for the user and one for the project work as one", async (t) => {
  const desk = await Desk.open(t);
  await desk.garim(["install", "--yes", "--project", "."]);
  desk.trustTheProject();
  const copy = () => call("Write", { file_path: desk.path("copy.csv"), content: desk.seen.row });
  await desk.chat([["Copy", desk.readList(), copy]]);
  assertCovered(desk);
  assert.equal(desk.read("copy.csv"), ROW);
  assert.deepEqual(
    (await desk.log()).map(({ action }) => action),
    ["hidden", "restored"],
  );
});

test("after use, uninstalling leaves nothing of Garim in Claude Code", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([["Look", desk.readList()]]);
  await desk.garim(["uninstall", "--yes", "--purge"]);
  const left = ["~/.claude/settings.json", "~/.claude/skills", "~/garim"].filter((name) =>
    existsSync(desk.path(name)),
  );
  assert.deepEqual(left, []);
  await desk.chat([["Look", desk.readList()]]);
  assert(desk.model.received.includes(ROW));
});
