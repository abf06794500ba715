// PDFs and pictures, through the real client.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Desk, HARMLESS } from "./rig/desk.js";
import { call } from "./rig/model.js";

const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const A_FILE = /"type":"(document|image)"/;

async function setUp(t, { install } = {}) {
  const desk = await Desk.open(t, { install });
  desk.write("dot.png", PICTURE);
  for (const name of ["list.pdf", "scan.pdf"]) {
    desk.write(name, readFileSync(new URL(`files/${name}`, import.meta.url)));
  }
  return [desk, (name, more) => call("Read", { file_path: desk.path(name), ...more })];
}

for (const install of [[], ["--hooks-only"]]) {
  test(`a PDF arrives as masked text ${install}`, async (t) => {
    const [desk, read] = await setUp(t, { install });
    await desk.chat([["Read it", read("list.pdf")]]);
    assert.doesNotMatch(desk.model.received, A_FILE);
    assert.match(desk.model.received, new RegExp(`${HARMLESS}.*\\[phone_.*1055509876`));
    assert.deepEqual(desk.leaks, []);
  });

  test(`pictures and scans are withheld ${install}`, async (t) => {
    const [desk, read] = await setUp(t, { install });
    await desk.chat([["Read them", read("dot.png"), read("scan.pdf")]]);
    assert.doesNotMatch(desk.model.received, A_FILE);
    assert.match(desk.model.received, /so it was withheld/);
    assert.match(desk.screen, /Claude did not get it/);
  });
}

test("chosen pages arrive as text too", async (t) => {
  const [desk, read] = await setUp(t);
  await desk.chat([["Read it", read("list.pdf", { pages: "2" })]]);
  assert.doesNotMatch(desk.model.received, A_FILE);
  assert.match(desk.model.received, /Second page: call \[phone_/);
  assert.doesNotMatch(desk.model.received, new RegExp(HARMLESS));
});

test("a scan that was withheld goes on purpose, with one notice", async (t) => {
  const [desk, read] = await setUp(t);
  await desk.chat([
    ["Read it", read("scan.pdf")],
    () => assert.doesNotMatch(desk.model.received, A_FILE),
    ["#pii-ok", read("scan.pdf")],
  ]);
  assert.match(desk.model.received, A_FILE);
  assert.match(desk.screen, /went to Claude as it is/);
  const log = JSON.parse(await desk.garim(["log", "--json"]));
  assert.deepEqual(
    log.map(({ action }) => action),
    ["withheld", "unchecked"],
  );
});

test("a mentioned PDF is not attached whole", async (t) => {
  const [desk] = await setUp(t);
  await desk.chat([["Sum up @list.pdf"]]);
  assert.doesNotMatch(desk.model.received, A_FILE);
  assert.match(desk.model.received, /Sum up @list\.pdf/);
});

test("a mentioned or pasted picture is withheld, unless its prompt says otherwise", async (t) => {
  const [desk] = await setUp(t);
  const source = { type: "base64", media_type: "image/png", data: PICTURE.toString("base64") };
  const pasted = [
    { type: "text", text: "And this?" },
    { type: "image", source },
  ];
  await desk.chat([["What is @dot.png"], [pasted]]);
  assert.doesNotMatch(desk.model.received, A_FILE);
  assert.match(desk.model.received, /And this\?/);
  const read = call("Read", { file_path: desk.path("dot.png") });
  for (const turn of [
    ["#pii-ok @dot.png", read],
    [[{ type: "text", text: "#pii-ok" }, pasted[1]]],
  ]) {
    await desk.chat([turn, ["And @scan.pdf"]]);
    assert.doesNotMatch(desk.model.conversation, /application\/pdf/);
    assert.match(desk.model.conversation, A_FILE);
  }
});
