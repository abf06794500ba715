// Conversations from before an install, and after an uninstall, in the real client.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Desk, HARMLESS, PHONE, ROW } from "./rig/desk.js";
import { call, say, think } from "./rig/model.js";

const resumed = { flags: ["--continue"] };
const sample = (name) => readFileSync(new URL(`files/${name}`, import.meta.url));
const picturesIn = (text) => [...text.matchAll(/"data":"([^"]{200,})"/g)].map(([, data]) => data);

for (const install of [[], ["--hooks-only"]]) {
  test(`old pictures are stopped until they are covered, and can be put back ${install}`, async (t) => {
    const desk = await Desk.open(t, { install: null });
    const [chat, pdf] = ["chat.png", "list.pdf"].map((name) => desk.write(name, sample(name)));
    const data = sample("chat.png").toString("base64");
    const pasted = { type: "image", source: { type: "base64", media_type: "image/png", data } };
    await desk.chat([
      ["See @chat.png", call("Read", { file_path: chat }), call("Read", { file_path: pdf })],
      [[pasted, say("And this")]],
    ]);
    const before = picturesIn(desk.model.conversation);
    await desk.garim(["install", "--yes", ...install]);
    desk.model.requests = [];
    await desk.chat([["Go on"]], resumed);
    assert.deepEqual(picturesIn(desk.model.received), []);
    assert.match(desk.screen, /transcripts clean/);

    await desk.garim(["transcripts", "clean", "--yes"]);
    await desk.chat([["Go on"]], resumed);
    const sent = picturesIn(desk.model.conversation);
    assert.equal(sent.length, 3);
    for (const picture of new Set(sent)) {
      desk.write("sent.png", Buffer.from(picture, "base64"));
      const { out } = await desk.run("tesseract", ["sent.png", "-"]);
      assert(out.includes(HARMLESS) && !/8642|yuna/.test(out), out);
    }
    assert.match(desk.model.conversation, /Second page: call \[phone_/);
    assert.deepEqual(desk.leaks, []);

    await desk.garim(["uninstall", "--yes"]);
    await desk.chat([["Go on"]], resumed);
    assert.deepEqual(picturesIn(desk.model.conversation), before);
  });

  test(`old thinking with a value is not sent again, by a fork either ${install}`, async (t) => {
    const desk = await Desk.open(t, { install: null });
    await desk.chat([
      ["Think", [think(`Call ${PHONE}`), say("Done")]],
      ["Again", [think("Nothing personal"), say("Done")]],
    ]);
    await desk.garim(["install", "--yes", ...install]);
    const goesOn = async (flags = []) => {
      desk.model.requests = [];
      await desk.chat([["Go on"]], { flags: ["--continue", ...flags] });
      assert.deepEqual(desk.leaks, []);
      return desk.model.received.includes("Nothing personal");
    };
    assert(!(await goesOn()));
    await desk.garim(["transcripts", "clean", "--yes"]);
    assert((await goesOn()) && (await goesOn(["--fork-session"])));
    assert(!(await goesOn()));
    await desk.garim(["transcripts", "clean", "--yes"]);
    assert(await goesOn());
  });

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

test("a clean leaves alone the pictures that Garim covered as they came", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([["See", call("Read", { file_path: desk.write("a.png", sample("chat.png")) })]]);
  assert.equal(JSON.parse(await desk.garim(["transcripts", "scan", "--json"])).pictures, 0);
});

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

for (const flag of ["--bare", "--safe-mode"]) {
  test(`Garim notices a conversation that ran without it, with ${flag}`, async (t) => {
    const desk = await Desk.open(t);
    await desk.chat([["Read it", desk.readList()], ["/clear"], ["And now?"]]);
    await desk.chat([["Go on"]], { flags: ["--continue", "--fork-session"] });
    assert.deepEqual([(await desk.status()).state, (await desk.status()).notes], ["working", []]);

    await desk.chat([["Hello"]], { flags: [flag] });
    assert.equal((await desk.status()).state, "bypassed");
    await desk.chat([["Hello"]]);
    const { state, notes } = await desk.status();
    assert.deepEqual([state, notes.map(({ code }) => code)], ["working", ["note-bypassed"]]);
  });
}
