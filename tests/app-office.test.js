// The packaged app on an office day: old conversations, a client's report, and slips of the hand.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { Desk, EMAIL, PHONE, ROW } from "./rig/desk.js";
import { Desktop, test } from "./rig/desktop.js";
import { until } from "./rig/home.js";
import { call } from "./rig/model.js";

const SETTINGS = "~/.claude/settings.json";

async function setUp(t, before = () => {}) {
  const desk = await Desk.open(t, { install: null });
  await before(desk);
  const desktop = await Desktop.start(desk);
  const window = await desktop.openWindow();
  await window.install();
  return [desk, desktop, window];
}

test("old conversations are offered for cleaning, and the cleaning is undone", async (t) => {
  const [path, row] = [
    "~/.claude/projects/-work/one.jsonl",
    { type: "user", message: { content: ROW } },
  ];
  const [desk, , window] = await setUp(t, (desk) => desk.write(path, JSON.stringify(row)));
  await window.sees("Old conversations hold 1 email");
  await window.press("Clean…");
  await window.sees("gone for good");
  await window.assertAccessible();
  await window.press("Clean");
  await window.sees("Files cleaned: 1");
  assert(!desk.read(path).includes(PHONE));
  await window.press("Close");

  await window.press("Settings");
  await window.press("Put back…");
  await window.press("Put the values back");
  await until(() => desk.read(path) === JSON.stringify(row));
});

test("two projects with one name are told apart, in Activity and in a report", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  const folders = ["a", "b"].map((client) => desk.path(`~/${client}/work`));
  for (const [at, folder] of folders.entries()) {
    const file_path = desk.write(`${folder}/list-${at}.csv`, ROW);
    desk.project = folder;
    await desk.chat([["Read it", call("Read", { file_path })]]);
  }
  await window.press("Activity");
  await window.choose("Project", folders[0]);
  await until(async () => !(await window.text()).includes("list-1.csv"));
  await window.sees("list-0.csv");
  await window.press("Show", "se***@");
  await window.sees(EMAIL);

  await window.press("Report for a client");
  await window.press("Save…");
  await desktop.save();
  await window.sees("The report is saved");
  const page = desk.read(`~/${readdirSync(desk.root).find((name) => name.endsWith(".html"))}`);
  assert.deepEqual(
    ["list-0.csv", "list-1.csv", PHONE].map((text) => page.includes(text)),
    [true, false, false],
  );
});

test("a folder is forbidden by its name as it stands", async (t) => {
  const [desk, , window] = await setUp(t);
  const file_path = desk.write("[대외비] 급여/pay.txt", "marigold");
  await window.press("Claude Code");
  await window.press("Rules");
  await window.press("Add a rule");
  await window.choose("When Claude wants to", "read the files");
  await window.choose("then", "refuse");
  await window.type("Files", "'[대외비] 급여/**'");
  await window.press("Review the change");
  await window.sees("grep -r");
  await window.press("Approve");
  await until(() => desk.read(SETTINGS).includes("급여"));
  await desk.chat([["Read it", call("Read", { file_path })]]);
  assert(!desk.model.received.includes("marigold"));
});

test("a safe copy is made of a file with tags, and pasted tags are put back", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  const saveAsSuggested = async () => {
    await window.press("Save…");
    await desktop.save();
  };
  const tag = await desk.garim(["mask"], PHONE);
  await window.press("Try it");
  await window.type("Yours", `Ring ${tag}`);
  await window.press("Put the values back");
  await window.sees("put back 1 of 1");
  assert.equal(
    await window.run(() => document.querySelector("dialog textarea").value),
    `Ring ${PHONE}`,
  );
  await window.assertAccessible();
  await window.press("Close");

  await window.drop(`calls ${PHONE}.txt`, `${tag} ${EMAIL}`);
  await window.sees("Put the values back");
  await window.press("Save a safe copy");
  await window.sees("The copy has tags for 1 email");
  desk.write("~/taken.txt", "mine");
  await window.press("Save…");
  await desktop.saveOver("taken.txt");
  await window.sees(/taken\.txt/);
  assert.equal(desk.read("~/taken.txt"), "mine");
  await saveAsSuggested();
  assert.doesNotMatch(
    await until(() => desk.read(`~/calls ${tag} (safe copy).txt`)),
    new RegExp(EMAIL),
  );

  await window.drop("letter.docx", readFileSync(new URL("files/letter.docx", import.meta.url)));
  await until(() => window.run(() => document.querySelectorAll(".pane table").length >= 2));
  assert.doesNotMatch(await window.text(), /-: |Normal\.dotm/);
  await window.assertAccessible();
});

test("a copy that is too large to show is restored", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  await window.press("Try it");
  const dropALongText = (tag) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["All is well.\n".repeat(1_700_000), tag], "long.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  await window.run(dropALongText, await desk.garim(["mask"], PHONE));
  await window.press("Put the values back");
  await window.press("Save…");
  await desktop.save("whole.txt");
  assert((await until(() => desk.read("~/whole.txt"))).endsWith(PHONE));
});

test("the warning after uninstalling is in view, and has no ids", async (t) => {
  const [desk, , window] = await setUp(t);
  await desk.chat([["Read it", desk.readList()]]);
  // Claude Code notes each conversation that is open, and such a one keeps its tags.
  const { session_id: sessionId } = desk.events.find(({ subtype }) => subtype === "init");
  desk.write("~/.claude/sessions/1.json", JSON.stringify({ pid: process.pid, sessionId }));
  await window.press("Settings");
  await window.press("Uninstall…");
  await window.press("Approve");
  const isInView = () => {
    const { top, bottom } = document.querySelector("main .notice").getBoundingClientRect();
    return !document.querySelector("dialog") && top >= 0 && bottom <= innerHeight;
  };
  await until(() => window.run(isInView));
  await window.sees("Conversations that still have tags: 1.");
  assert(!(await window.text()).includes(sessionId));
});

test("a slip of the hand loses nothing", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  for (const word of ["Bluebird", "Redwing"]) await desk.garim(["hide", word]);
  await window.press("Try it");
  await window.type("Yours", "still here");
  await window.press("Privacy");
  await window.sees("Redwing");
  await window.run(() =>
    [...document.querySelectorAll("[aria-label^='Remove: ']")].forEach((button, at) =>
      button.dispatchEvent(new MouseEvent("click", { detail: at + 1, bubbles: true })),
    ),
  );
  await window.sees("Undo");
  assert.equal((await desk.garim(["hide"])).match(/Bluebird|Redwing/g).length, 1);
  await window.press("Try it");
  await window.sees("still here");

  await window.press("Settings");
  await window.choose("Keep values for", "1 day");
  await window.sees("erased for good");
  await window.press("Cancel");
  assert.doesNotMatch(desk.read("~/garim/config.toml"), /^keep_values_days/m);

  await desktop.lock();
  const before = desk.read(SETTINGS);
  await window.press("Erase everything…");
  await window.press("Approve");
  await window.sees("keychain is locked");
  assert.equal(desk.read(SETTINGS), before);
});

test("losing Claude Code's folder notifies, and uninstalling then ends the alarm", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  renameSync(desk.path("~/.claude"), desk.path("~/moved"));
  await desktop.notified(/repair/i);
  await window.press("Settings");
  await window.press("Uninstall…");
  await window.press("Approve");
  await window.sees("Not protecting yet");
});

test("the keyboard alone installs, and reaches each screen", async (t) => {
  const desktop = await Desktop.start(await Desk.open(t, { install: null }));
  const window = await desktop.openWindow();
  const [id] = await desktop.windows("--name", "^Garim$");
  await desktop.xdotool("windowfocus", "--sync", id);
  const press = async (name) => {
    await until(async () => {
      if ((await window.run(() => document.activeElement.innerText.trim())) === name) return true;
      await desktop.xdotool("key", "Tab", "sleep", 0.1);
    }, `the focus on ${name}`);
    await desktop.xdotool("key", "Return");
  };
  await press("Protect Claude Code");
  await press("Approve");
  await window.sees("Installed and self-tested");
  for (const screen of [
    "Try it",
    "Activity",
    "People",
    "Privacy",
    "Guards",
    "Claude Code",
    "Settings",
  ]) {
    await press(screen);
    await until(
      async () => (await window.run(() => document.querySelector("h1").innerText)) === screen,
    );
  }
});
