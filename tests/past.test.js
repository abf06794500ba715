// Conversations from before an install, and after an uninstall, in the real client.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk, HARMLESS, ROW } from "./rig/desk.js";
import { call } from "./rig/model.js";

const resumed = { flags: ["--continue"] };

for (const install of [[], ["--hooks-only"]]) {
  test(`an old conversation is stopped until it is cleaned, and its tags restore ${install}`, async (t) => {
    const desk = await Desk.open(t, { install: null });
    await desk.chat([["Read it", desk.readList()]]);
    await desk.garim(["install", "--yes", ...install]);
    desk.model.requests = [];
    await desk.chat([["Go on"]], resumed);
    assert.deepEqual(desk.leaks, []);
    assert.match(desk.screen, /transcripts clean/);

    await desk.garim(["transcripts", "clean", "--yes"]);
    const write = () => call("Write", { file_path: desk.path("out"), content: desk.seen.row });
    await desk.chat([["Go on", write]], resumed);
    assert.deepEqual([desk.read("out"), desk.leaks], [ROW, []]);
  });
}

test("a conversation is skipped for as long as its client runs", async (t) => {
  const desk = await Desk.open(t, { install: null });
  const clean = () => desk.tryGarim(["transcripts", "clean", "--yes"]);
  const meanwhile = async () => assert.match((await clean()).out, /is in use/);
  await desk.chat([["Read it", desk.readList()], ["And then?"], meanwhile]);
  assert.match((await clean()).out, /Files cleaned: 1/);
});

test("after an uninstall, a resumed conversation has values in place of tags", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([["Read it", desk.readList()]]);
  assert.deepEqual(
    JSON.parse(await desk.garim(["log", "--files", "--json"])).map(({ file }) => file),
    [desk.list],
  );
  await desk.garim(["uninstall", "--yes"]);
  desk.model.requests = [];
  await desk.chat([["Go on"]], resumed);
  assert(desk.seen.row.endsWith(HARMLESS));
  assert.equal(desk.seen.row, ROW);
});
