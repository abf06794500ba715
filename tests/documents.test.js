// PDFs and pictures, through the real client.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Desk, HARMLESS, PHONE } from "./rig/desk.js";
import { call } from "./rig/model.js";

const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);
const A_FILE = /"type":"(document|image)"/;

async function setUp(t, { install } = {}) {
  const desk = await Desk.open(t, { install });
  desk.write("dot.png", PICTURE);
  for (const name of ["list.pdf", "locked.pdf", "chat.png", "chat.pdf"]) {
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

  test(`a picture arrives covered, with tags that restore ${install}`, async (t) => {
    const [desk, read] = await setUp(t, { install });
    const save = () =>
      call("Write", {
        file_path: desk.path("to.txt"),
        content: desk.model.received.match(/\[phone_\w{10}[\w.]*\]/)[0],
      });
    await desk.chat([["Read them", read("chat.png"), read("chat.pdf"), save]]);
    const [, sent] = desk.model.received.match(/"data":"([^"]+)"/);
    desk.write("sent.png", Buffer.from(sent, "base64"));
    const { out } = await desk.run("tesseract", ["sent.png", "-"]);
    assert(out.includes(HARMLESS) && !/8642|yuna/.test(out), out);
    assert.equal(desk.read("to.txt"), PHONE);
    assert.deepEqual(desk.leaks, []);
  });

  test(`what cannot be read is withheld ${install}`, async (t) => {
    const [desk, read] = await setUp(t, { install });
    desk.write("~/garim/config.toml", "pictures = 'withhold'");
    await desk.chat([["Read them", read("dot.png"), read("chat.pdf")]]);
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

test("a page with a picture is seen, covered, when it is read on its own", async (t) => {
  const [desk, read] = await setUp(t);
  await desk.chat([["Read it", read("chat.pdf", { pages: "1" })]]);
  assert.match(desk.model.received, /"type":"image"/);
  assert.match(desk.model.received, /\[phone_/);
  assert.doesNotMatch(desk.model.received, /5550-8642/);
});

test("a scan that was withheld goes on purpose, with one notice", async (t) => {
  const [desk, read] = await setUp(t);
  desk.write("~/garim/config.toml", "pictures = 'withhold'");
  await desk.chat([
    ["Read it", read("chat.pdf")],
    () => assert.doesNotMatch(desk.model.received, A_FILE),
    ["#pii-ok", read("chat.pdf")],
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

test("a pasted picture with a value arrives as text, unless its prompt says otherwise", async (t) => {
  const [desk] = await setUp(t);
  const source = {
    type: "base64",
    media_type: "image/png",
    data: readFileSync(desk.path("chat.png"), "base64"),
  };
  const pasted = [
    { type: "text", text: "And this?" },
    { type: "image", source },
  ];
  await desk.chat([["What is @dot.png"], [pasted]]);
  assert.doesNotMatch(desk.model.received, A_FILE);
  assert.match(desk.model.received, /And this\?.*연락처는 \[phone_/s);
  const read = call("Read", { file_path: desk.path("dot.png") });
  for (const turn of [
    ["#pii-ok @dot.png", read],
    [[{ type: "text", text: "#pii-ok" }, pasted[1]]],
  ]) {
    await desk.chat([turn, ["And @chat.pdf"]]);
    assert.doesNotMatch(desk.model.conversation, /application\/pdf/);
    assert.match(desk.model.conversation, A_FILE);
  }
});

test("a pasted picture with no value goes as it is", async (t) => {
  const [desk] = await setUp(t);
  const source = { type: "base64", media_type: "image/png", data: PICTURE.toString("base64") };
  await desk.chat([
    [
      [
        { type: "text", text: "This?" },
        { type: "image", source },
      ],
    ],
  ]);
  assert.match(desk.model.received, A_FILE);
});

test("LibreOffice opens each safe copy, saves it anew, and its values come back", async (t) => {
  const desk = await Desk.open(t, { install: null });
  const convert = (ending, folder, ...names) =>
    desk.run("soffice", ["--headless", "--convert-to", ending, "--outdir", folder, ...names]);
  const names = ["letter.docx", "book.xlsx", "slides.pptx"];
  for (const folder of ["copies", "back"]) desk.write(`${folder}/.keep`, "");
  for (const name of names) {
    desk.write(name, readFileSync(new URL(`files/${name}`, import.meta.url)));
    await desk.garim(["mask", name, "--output", `copies/${name}`]);
    await convert(name.split(".")[1], "edited", `copies/${name}`);
    await desk.garim(["restore", `edited/${name}`, "--output", `back/${name}`]);
  }
  const texts = async (folder) => {
    await convert("pdf", `${folder}/pdf`, ...names.map((name) => `${folder}/${name}`));
    const text = async (name) =>
      (
        await desk.run("pdftotext", ["-raw", `${folder}/pdf/${name.split(".")[0]}.pdf`, "-"])
      ).out.replace(/\s/g, "");
    return Promise.all(names.map(text));
  };
  for (const text of await texts("copies"))
    assert(text.includes("copper") && !/8642|yuna|서윤아/.test(text), text);
  assert.deepEqual(await texts("back"), await texts("."));
});
