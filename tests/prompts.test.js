// What the person types, with the bridge and without.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk, HARMLESS, PHONE, ROW } from "./rig/desk.js";
import { call } from "./rig/model.js";

test("a prompt is blocked when the setting says so, or there is no bridge", async (t) => {
  const [bySetting, hooksOnly] = [
    await Desk.open(t),
    await Desk.open(t, { install: ["--hooks-only"] }),
  ];
  bySetting.write("~/garim/config.toml", 'prompts = "block"');
  for (const desk of [bySetting, hooksOnly]) {
    await desk.chat([[`Call ${PHONE}`], [HARMLESS]]);
    assert.match(desk.screen, /it has 1 phone number.*#pii-ok/);
    assert.deepEqual(desk.leaks, []);
    assert(desk.model.received.includes(HARMLESS));
  }
});

for (const install of [[], ["--hooks-only"]]) {
  test(`#pii-ok sends that one prompt as typed (${install[0] ?? "bridge"})`, async (t) => {
    const desk = await Desk.open(t, { install });
    const mine = "#pii-ok I am 010-5550-7531";
    const note = desk.write("note.txt", `#pii-ok ${ROW}\n${mine}`);
    await desk.chat([[mine, call("Read", { file_path: note })], [`Next, ${PHONE}`], ["Thanks"]]);
    assert.equal(desk.model.conversation.split(mine).length, 2, "as typed, and not from the file");
    assert.deepEqual(desk.leaks, []);
    assert.equal((await desk.log()).filter(({ action }) => action === "sent_as_typed").length, 1);
  });
}

test("#pii-ok does not cover a file that the prompt mentions", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([["#pii-ok I am 010-5550-7531, read @list.csv"]]);
  assert(desk.model.received.includes("010-5550-7531") && desk.model.received.includes(HARMLESS));
  assert.deepEqual(desk.leaks, []);
});
