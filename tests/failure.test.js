// When a part is missing or broken, nothing leaks and the person is told.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { client, Desk, HARMLESS, ROW } from "./rig/desk.js";
import { call } from "./rig/model.js";

test("the client finds nothing wrong with the bridge", async (t) => {
  const desk = await Desk.open(t);
  const { out } = await desk.run(client, [
    "plugin",
    "validate",
    desk.path("~/.claude/skills/garim"),
  ]);
  assert.match(out, /Validation passed/);
  assert.doesNotMatch(out, /error TS|without \.catch: (?!classic)/);
});

test("with the program gone, the person is told in their language", async (t) => {
  const desk = await Desk.open(t, { install: null });
  desk.write("~/garim/config.toml", 'language = "ko"');
  await desk.garim(["install", "--yes"]);
  rmSync(desk.path("~/garim/bin/garim"));
  await desk.chat([[`Note ${ROW}`]]);
  assert.match(desk.screen, /Garim을 열어 복구/);
  assert.deepEqual(desk.model.requests, []);
});

test("with the program gone in the middle of a call, its result is withheld", async (t) => {
  const desk = await Desk.open(t);
  const program = desk.path("~/garim/bin/garim");
  await desk.chat([
    ["Look", call("Bash", { command: `rm "${program}"; cat list.csv` })],
    () => desk.garim(["install", "--yes"]),
    ["Go on"],
  ]);
  assert.match(desk.screen, /Open Garim to repair it/);
  assert.match(desk.model.conversation, /it was withheld/);
  assert.deepEqual(desk.leaks, []);
});

test("with the program gone before a call, no tag is written", async (t) => {
  const desk = await Desk.open(t);
  const write = () => {
    rmSync(desk.path("~/garim/bin/garim"));
    return call("Write", { file_path: desk.path("copy.txt"), content: desk.seen.row });
  };
  await desk.chat([["Copy", desk.readList(), write]]);
  assert.equal(desk.read("copy.txt"), undefined);
  assert.match(desk.screen, /Open Garim to repair it/);
});

test("with hooks only, the client accepts a withheld result from each tool", async (t) => {
  const desk = await Desk.open(t, { install: ["--hooks-only"] });
  desk.connectCrm();
  desk.write("~/garim/garim.db", "damaged ".repeat(100));
  for (const end of ["-wal", "-shm"]) rmSync(desk.path(`~/garim/garim.db${end}`), { force: true });
  const cell = { cell_type: "code", source: ROW, metadata: {}, outputs: [] };
  const notebook = desk.write(
    "a.ipynb",
    JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4 }),
  );
  desk.write(`mail/${ROW}`, "");
  const calls = [
    desk.readList(),
    call("Read", { file_path: notebook }),
    call("Bash", { command: "cat list.csv" }),
    call("Grep", { pattern: "K42", output_mode: "content" }),
    call("Glob", { pattern: "mail/*" }),
    call("mcp__crm__find"),
  ];
  await desk.chat([["Look", ...calls]]);
  const results = JSON.parse(desk.model.conversation)
    .flatMap(({ content }) => content)
    .filter(({ type }) => type === "tool_result");
  assert.deepEqual(
    results.map((result) => JSON.stringify(result).includes("it was withheld")),
    calls.map(() => true),
  );
  assert(!desk.model.conversation.includes("5550-8642"));
});

test("with hooks only, a failed command's values stop the conversation", async (t) => {
  const desk = await Desk.open(t, { install: ["--hooks-only"] });
  await desk.chat([
    ["Look", desk.readList(), call("Bash", { command: "cat list.csv; exit 3" })],
    ["Go on"],
  ]);
  await desk.chat([["Go on"], ["/clear"], ["A fresh start"]], { flags: ["--continue"] });
  assert.deepEqual(desk.leaks, []);
  assert(desk.model.received.includes(HARMLESS) && desk.model.received.includes("A fresh start"));
  assert.match(desk.screen, /Type \/clear/);
  assert.equal((await desk.status()).state, "basic");
});
