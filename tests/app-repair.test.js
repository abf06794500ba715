// The packaged app when something breaks: it tells the person, and offers the way back.

import assert from "node:assert/strict";
import { rmSync, truncateSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Desk, PHONE, ROW } from "./rig/desk.js";
import { Desktop, test } from "./rig/desktop.js";
import { until } from "./rig/home.js";
import { call } from "./rig/model.js";

const SETTINGS = "~/.claude/settings.json";

async function setUp(t) {
  const desk = await Desk.open(t, { install: null });
  const desktop = await Desktop.start(desk);
  const window = await desktop.openWindow();
  await window.install();
  return [desk, desktop, window];
}

async function repair(window, shown) {
  await window.press("Repair");
  await window.sees(shown);
  await window.assertAccessible();
  await window.press("Approve");
  await window.sees(/Installed and self-tested|Seen working/);
}

async function assertCopies(desk) {
  desk.model.requests = [];
  rmSync(desk.path("copy.txt"), { force: true });
  const copy = () => call("Write", { file_path: desk.path("copy.txt"), content: desk.seen.row });
  await desk.chat([["Copy", desk.readList(), copy]]);
  assert.deepEqual([desk.read("copy.txt"), desk.leaks], [ROW, []]);
}

test("a half-written file is no alarm, and each real fault is repaired as a diff", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  await until(() => desk.read("~/.config/autostart/Garim.desktop"));
  // These waits are the test: an alarm that must not come gives nothing to wait for.
  await sleep(1000);
  const whole = desk.read(SETTINGS);
  await window.run(() => {
    const note = () => (window.wasAlarmed ||= document.body.innerText.includes("needs repair"));
    new MutationObserver(note).observe(document.body, { subtree: true, characterData: true });
  });
  for (const part of ["", whole.slice(0, 200)]) {
    desk.write(SETTINGS, part);
    await sleep(600);
    desk.write(SETTINGS, whole);
    await sleep(1500);
  }
  await sleep(2000);
  assert.deepEqual(
    [await desktop.notifications(), await window.run(() => !!window.wasAlarmed)],
    [[], false],
  );

  desk.write(SETTINGS, '{"env": {"BY": "switched"}}');
  await desktop.notified(/needs repair/);
  await repair(window, "Adds 11 hooks");
  await assertCopies(desk);
  assert.match(desk.read(SETTINGS), /switched/);

  const off = '{"disableAllHooks": true}';
  const eraseBoth = () => {
    rmSync(desk.path("~/.claude/skills"), { recursive: true });
    desk.write(SETTINGS, "{}");
  };
  for (const [cause, shown] of [
    [eraseBoth, "Adds Garim's bridge"],
    [() => desk.write(".claude/settings.json", off), "Keep your hooks on in this project"],
    [() => desk.write("~/.claude/skills/garim/hooks/rows.ts", "// old"), "Brings Garim's bridge"],
    [() => truncateSync(desk.path("~/garim/bin/garim"), 4096), "Puts a copy of Garim"],
    [() => rmSync(desk.path("~/garim/bin/garim")), "Puts a copy of Garim"],
    [() => desk.write("~/garim/config.toml", "= ="), "last good settings"],
  ]) {
    cause();
    await repair(window, shown);
  }
  await assertCopies(desk);
});

test("a locked keychain brings no prompt until Unlock is pressed", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  await assertCopies(desk);
  await desktop.startPrompter();
  const prompts = await desktop.watchPrompts();
  await desktop.lock();
  desk.model.requests = [];
  rmSync(desk.path("copy.txt"));
  const copy = () => call("Write", { file_path: desk.path("copy.txt"), content: desk.seen.row });
  await desk.chat([
    ["Copy", desk.readList(), call("Bash", { command: "cat list.csv; exit 3" }), copy],
  ]);
  assert.deepEqual(
    [desk.seen.phone, desk.read("copy.txt"), desk.leaks],
    ["[phone_locked]", undefined, []],
  );
  await desktop.notified(/cannot reach its key/);
  await window.press("Activity");
  await window.sees("Your keychain is locked, or did not answer");
  await window.press("Home");
  await window.sees("Your keychain is locked");
  await window.assertAccessible();
  assert.equal(prompts(), 0);

  await window.press("Unlock");
  await desktop.typePassword("password");
  await window.sees("Unlocked.");
  await until(async () => !(await window.text()).includes("Your keychain is locked"));
  assert.equal(prompts(), 1);
  await assertCopies(desk);
});

test("a locked keychain is said once and plainly, also before an install and in a search", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  await desk.chat([["Read it", desk.readList()]]);
  await desktop.lock();
  await desk.tryGarim(["mask"], PHONE);
  await window.press("Activity");
  await window.type("A name, a word, a project or a tool", "yuna");
  await window.sees(/Your keychain is locked.*Unlock/s);

  await desk.garim(["uninstall", "--yes", "--keep-tags"]);
  await window.press("Home");
  await window.sees(/Not protecting yet.*needs it unlocked.*Unlock/s);
  assert.doesNotMatch(await window.text(), /still hidden|garim doctor/);
});

test("a lost key is explained, and replaced only on approval", async (t) => {
  const [desk, desktop, window] = await setUp(t);
  const tag = await desk.garim(["mask"], PHONE);
  await desktop.loseTheKey();
  await desk.chat([["Read", desk.readList()]]);
  await window.sees("Garim's key is missing");
  await window.press("Repair");
  await window.press("Cancel");
  assert.deepEqual([desk.seen.phone, await desktop.keys()], ["[phone_locked]", 0]);
  await repair(window, "Makes a new key");
  assert.notEqual(await desk.garim(["mask"], PHONE), tag);
  await assertCopies(desk);
});

test("with the app deleted protection goes on, and Claude Code says once how to end it", async (t) => {
  const [desk] = await setUp(t);
  await desk.chat([["Hello"]]);
  rmSync(desk.path("~/package"), { recursive: true });
  assert.doesNotMatch(desk.screen, /moved or deleted/);
  await assertCopies(desk);
  const [, command] = desk.screen.match(/moved or deleted[^`]*`([^`]*)`/);
  desk.events = [];
  await desk.chat([["Hello"]]);
  assert.doesNotMatch(desk.screen, /moved or deleted/);
  assert.equal((await desk.run("sh", ["-c", command], "y\n")).code, 0);
  assert.equal(desk.read(SETTINGS), undefined);
});
