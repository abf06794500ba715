// The packaged app's lists of what to hide and what not to, and the way back from a wrong guess.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { Desk } from "./rig/desk.js";
import { Desktop, test } from "./rig/desktop.js";
import { until } from "./rig/home.js";

const FIELD = "What to hide always";
const ALLOW_FIELD = "An email, a number, a name, an address or a domain";

async function setUp(t) {
  const desk = await Desk.open(t, { install: null });
  const window = await (await Desktop.start(desk)).openWindow();
  await window.install();
  const masks = (text, wanted) => until(async () => wanted.test(await desk.garim(["mask"], text)));
  return { desk, window, masks };
}

/** A tab cannot be typed into a field, and a long list would take minutes. */
function paste(window, text) {
  return window.run((text) => {
    const field = document.querySelector("textarea");
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
}

function chooseFile(window, name, text) {
  const choose = (name, text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    const picker = document.querySelector("input[type=file]");
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  };
  return window.run(choose, name, text);
}

/** As Claude Code tells Garim of a tool's result. */
function showResult(desk, cwd, tool_name, tool_response) {
  const event = {
    hook_event_name: "PostToolUse",
    session_id: "one",
    cwd,
    tool_name,
    tool_response,
  };
  return desk.garim(["hook"], JSON.stringify(event));
}

test("a pasted or loaded list is shown as it was read, and can be undone", async (t) => {
  const { desk, window, masks } = await setUp(t);
  await window.press("Privacy");
  await window.type(FIELD, "Bluebird, Redwing, X");
  await window.sees("These 2 words will be hidden");
  await window.sees("Left out “X”");
  await window.assertAccessible();
  await window.press("Hide it");
  await masks("Redwing", /^\[private_/);

  await chooseFile(
    window,
    "clients.csv",
    'No,Client,Project\n1,"Young, Grace",Heron\n2,Acme,Plover\n',
  );
  await window.sees("Young, Grace");
  await window.choose("How to read the list", "Column 3: Project");
  await window.sees("Plover");
  await window.press("Hide it");
  await masks("Acme Heron", /^Acme \[private_/);

  const rows = Array.from({ length: 500 }, (_, at) => `${at + 1}\tClient ${at + 1}x`);
  await paste(window, rows.join("\n"));
  await window.sees("These 500 words will be hidden");
  await window.press("Hide it");
  await window.sees("Show all 504");
  assert((await window.run(() => document.querySelectorAll("main li").length)) < 10);
  await window.assertAccessible();
  await window.press("Undo");
  await until(async () => (await desk.garim(["hide"])).trim().split("\n").length === 4);

  await paste(window, rows.join("\n"));
  await window.sees("These 500 words will be hidden");
  await window.press("Hide it");
  await window.type("Search these 504", "blue");
  await window.press("Remove: Bluebird");
  await masks("Bluebird", /^Bluebird$/);

  await window.choose("Word or pattern", "Numbers like these");
  await window.type(FIELD, "EMP-20417 and EMP-30952");
  await window.sees("built like this: “EMP-”, then 5 digits.");
  await window.press("Hide it");
  await masks("EMP-77001", /^\[private_/);
  await window.type("Search these 504", "emp");
  await window.press("Remove: “EMP-”, then 5 digits");
  await masks("EMP-77001", /^EMP-77001$/);
});

test("what is never hidden is never on both lists, and public names have their switch", async (t) => {
  const { desk, window, masks } = await setUp(t);
  await desk.garim(["hide", "Fiona Brightwell"]);
  await window.press("Privacy");
  await window.type(ALLOW_FIELD, "Fiona Brightwell");
  await window.press("Add");
  await window.sees("Remove it there first");
  await window.type(ALLOW_FIELD, "18 Harbour Road, Wan Chai");
  await window.press("Add");
  await masks("Meet at 18 Harbour Road.", /18 Harbour Road/);
  await window.type(ALLOW_FIELD, "hotmail.co.uk");
  await window.press("Add");
  await window.sees("Allow everyone at hotmail.co.uk?");
  await window.press("Cancel");

  await masks("Ask Charlie Munger.", /Munger/);
  await window.press("Public names too");
  await masks("Ask Charlie Munger.", /\[name_/);
});

test("a wrongly hidden word is found in Activity, and let through", async (t) => {
  const { desk, window, masks } = await setUp(t);
  const emails = Array.from({ length: 80 }, (_, at) => `u${at}@example.com\n`).join("");
  await window.press("Activity");
  const project = desk.path("tenders");
  mkdirSync(project);
  await showResult(desk, project, "mcp__post__inbox", `${emails}Ask Fiona Brightwell today.`);
  await until(() => window.choose("Project", "tenders").then(() => true));

  await window.press("Show more");
  await window.sees("These are 51 of them.");
  await window.press("Show the rest");
  await until(() => window.run(() => document.querySelectorAll(".value").length === 81));
  await until(async () => !(await window.text()).includes("[email_"));
  await window.press("Show these values");
  await window.sees("u79@example.com");

  const search = "A name, a word, a project or a tool";
  await window.type(search, "nobody");
  await window.sees("Nothing matches");
  await window.type(search, "post › inbox");
  await window.sees("80 emails");
  await window.type(search, "brightw");
  await until(() => window.run(() => document.querySelectorAll(".value").length === 1));
  await window.assertAccessible();
  await window.press("Not personal");
  await masks("Ask Fiona Brightwell today.", /Fiona Brightwell/);
});

test("a hidden part of a path has its label in the person's language", async (t) => {
  const { desk, window } = await setUp(t);
  await window.press("Activity");
  const project = desk.path("~/bo@example.com");
  mkdirSync(project);
  await showResult(desk, project, "mcp__post__inbox", "Write to bo@example.com.");
  await window.sees("bo@example.com");
  await desk.garim(["forget", "bo@example.com", "--yes"]);
  desk.write("~/garim/config.toml", 'language = "ko"\n');
  await window.press("홈");
  await window.press("활동");
  await window.sees("<이메일>");
});
