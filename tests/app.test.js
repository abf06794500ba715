// The packaged app, as a person uses it: a real window, keychain, tray and notification daemon.

import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, chmodSync, existsSync, readFileSync } from "node:fs";
import { Desk, EMAIL, LIST, PHONE, RRN } from "./rig/desk.js";
import { Desktop, test } from "./rig/desktop.js";
import { until } from "./rig/home.js";

const SETTINGS = "~/.claude/settings.json";
const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";
const hook = { type: "command", command: `echo '${MARKUP}' >/dev/null` };
const ORIGINAL = `{\r\n\t"permissions": { "deny": ["Read(.env)"] },\r\n\t"hooks": { "Stop": [{ "hooks": [${JSON.stringify(hook)}] }] }\r\n}\r\n`;

async function setUp(t, { settings = ORIGINAL, project, ...options } = {}) {
  const desk = await Desk.open(t, { install: null, project });
  if (settings) desk.write(SETTINGS, settings);
  return [desk, await Desktop.start(desk, options)];
}

async function readTheList(desk) {
  desk.model.requests = [];
  await desk.chat([["Read the list", desk.readList()]]);
  return desk.seen;
}

test("from the first launch to uninstalling", async (t) => {
  const [desk, desktop] = await setUp(t);
  const window = await desktop.openWindow();
  await window.sees("Claude Code is on this computer");
  await window.sees(/\[phone_[0-9a-f]{10}\]/);
  await window.assertAccessible();

  await t.test("cancel changes nothing", async () => {
    await window.press("Protect Claude Code");
    await window.sees("your hooks: 1, permission rules: 1");
    await window.sees(MARKUP);
    await window.assertAccessible();
    await window.press("Cancel");
    assert.equal(desk.read(SETTINGS), ORIGINAL);
    assert.deepEqual([existsSync(desk.path("~/.claude/skills")), await desktop.keys()], [false, 0]);
  });

  await t.test("approving installs, with the person's own address left readable", async () => {
    await window.press("Optional: let Claude see my own email and number");
    await window.type("My email", "@dalbit.example");
    await window.type("My mobile number", RRN);
    await window.press("Protect Claude Code");
    await window.sees(/Type a whole address.*Type a whole phone number/s);
    await window.type("My mobile number", " ");
    await window.type("My email", "me@dalbit.example");
    await window.install();
    assert.equal(await desktop.keys(), 1);
    await until(() => desk.read("~/.config/autostart/Garim.desktop")?.includes("--tray"));
    await until(
      async () => (await desk.garim(["mask"], "me@dalbit.example")) === "me@dalbit.example",
    );
  });

  await t.test("Claude Code reads a list: green, a row and a notification", async () => {
    await readTheList(desk);
    assert.deepEqual(desk.leaks, []);
    await window.sees(/Seen working at \d\d:\d\d/);
    await window.press("Activity");
    await window.sees("010-****-8642");
    assert.doesNotMatch(await window.text(), /seo\.yuna|5550/);
    assert.equal(
      await desktop.notified(/hidden/),
      "3 hidden in 1 result\nKept on this computer: 1 email, 1 phone number, 1 resident number.",
    );
  });

  await t.test('"this is mine" holds from the next call, and can be undone', async () => {
    await window.press("This is mine", "010-****-8642");
    await window.sees("is no longer hidden");
    const { email, phone } = await readTheList(desk);
    assert.deepEqual([phone, email === EMAIL], [PHONE, false]);
    await window.press("Undo");
    await until(async () => (await desk.garim(["mask"], PHONE)) !== PHONE);
  });

  await t.test("a pause lets values through until it is ended", async () => {
    await window.press("Home");
    await window.press("5 minutes");
    await window.sees("Paused until");
    assert.equal((await readTheList(desk)).rrn, RRN);
    await window.press("Resume now");
    await window.sees("Seen working at");
  });

  await t.test("a blocked prompt notifies at once", async () => {
    await window.press("Privacy");
    await window.choose("When I type personal data", "Stop the prompt");
    await until(() => desk.read("~/garim/config.toml").includes('prompts = "block"'));
    await desk.chat([[`Call ${PHONE}`]]);
    await desktop.notified(/stopped a prompt/);
  });

  await t.test("uninstalling gives the file back", async () => {
    await window.press("Settings");
    await window.press("Uninstall…");
    await window.press("Approve");
    await window.sees("Not protecting yet");
    assert.equal(desk.read(SETTINGS), ORIGINAL);
    await until(() => !existsSync(desk.path("~/.config/autostart/Garim.desktop")));
  });
});

test("every screen is accessible, light and dark, and shows markup as text", async (t) => {
  const [desk, desktop] = await setUp(t, { project: "<img src=x>=1+1" });
  const window = await desktop.openWindow();
  await window.install();
  await readTheList(desk);
  for (const appearance of ["Dark", "Light"]) {
    await window.press("Settings");
    await window.choose("Appearance", appearance);
    const theme = () => document.documentElement.dataset.theme;
    await until(async () => (await window.run(theme)) === appearance.toLowerCase());
    const screens = await window.run(() =>
      [...document.querySelectorAll("nav button")].map((button) => button.innerText.trim()),
    );
    assert(screens.length >= 5);
    for (const screen of screens) {
      await window.press(screen);
      await window.assertAccessible();
    }
  }

  await window.press("Activity");
  await window.sees("Read · <img src=x>=1+1");
  await window.type("A name, a word, a project or a tool", "%");
  await window.sees("Nothing matches");
  await window.press("Show everything");
  await window.press("Export to CSV");
  await desktop.save();
  await window.sees("Saved. Rows: 1");
  assert.match(desk.read("~/garim-activity.csv"), /^\uFEFFTime,.*\r\n.*,hidden,Read,/);

  await window.press("Try it");
  await window.type("Yours", `${MARKUP} ${PHONE}`);
  await window.sees(`${MARKUP} [phone_`);
  await window.drop("<b>list.csv", LIST);
  await window.sees("<b>list.csv");
  await window.sees("Hidden: 1 email, 1 phone number, 1 resident number.");

  await window.press("Privacy");
  await window.type("An email, a number, a name, an address or a domain", "gmail.com");
  await window.press("Add");
  await window.sees("Allow everyone at gmail.com?");
  await window.press("Cancel");
  await window.press("Emails");
  await until(async () => (await desk.garim(["mask"], EMAIL)) === EMAIL);
  assert.doesNotMatch(desk.read("~/garim/config.toml"), /gmail/);

  await window.press("Settings");
  await window.choose("Language", "한국어");
  await window.sees("설정");
});

test("own words, kinds, pictures and documents", async (t) => {
  const [desk, desktop] = await setUp(t);
  const window = await desktop.openWindow();
  await window.install();
  const masks = (text, wanted) => until(async () => wanted.test(await desk.garim(["mask"], text)));

  await window.press("Privacy");
  await window.choose("Word or pattern", "Pattern");
  await window.type("What to hide always", "EMP-([0-9]+");
  await window.sees("a bracket without its partner");
  await window.type("What to hide always", "EMP-[0-9]+");
  await window.type("Type a sentence here to test it", `${MARKUP} EMP-42`);
  await window.sees(`${MARKUP} [private_`);
  await window.assertAccessible();
  await window.press("Hide it");
  await masks("EMP-42", /^\[private_/);
  await window.press("Remove: EMP-[0-9]+");
  await masks("EMP-42", /^EMP-42$/);
  await window.press("Undo");
  await masks("EMP-42", /^\[private_/);

  await masks("Name: Yuna Seo", /\[name_/);
  await window.choose("Pictures and scanned PDFs", "Do not send");
  await until(() => desk.read("~/garim/config.toml").includes('pictures = "withhold"'));
  await window.choose("Pictures and scanned PDFs", "Cover the values");
  await until(() => !desk.read("~/garim/config.toml").includes('pictures = "withhold"'));

  await window.press("Try it");
  for (const [name, wanted] of [
    ["list.xlsx", "Hidden: 1 email, 1 phone number, 1 resident number."],
    ["mixed.pdf", /call \[phone_/],
    ["letter.docx", /\[email_/],
    ["locked.pdf", "Claude does not get this file"],
  ]) {
    await window.drop(name, readFileSync(new URL(`files/${name}`, import.meta.url)));
    await window.sees(wanted);
  }
  await window.drop("chat.png", readFileSync(new URL("files/chat.png", import.meta.url)));
  await until(() => window.run(() => document.querySelectorAll(".pane img").length === 2));
});

test("the window can reach no file, plugin or address", async (t) => {
  const [desk, desktop] = await setUp(t);
  const window = await desktop.openWindow();
  const outcomes = await window.run(async (model) => {
    const { invoke } = window.__TAURI_INTERNALS__;
    const attempts = [
      invoke("plugin:dialog|save", { options: {} }),
      invoke("plugin:autostart|enable"),
      invoke("show", { place: "/" }),
      invoke("approve", { id: 1 }),
      fetch(model, { method: "POST", mode: "no-cors", body: "{}" }),
    ];
    return (await Promise.allSettled(attempts)).map(({ status }) => status);
  }, desk.env.ANTHROPIC_BASE_URL);
  assert.deepEqual(outcomes, Array(5).fill("rejected"));
  assert.deepEqual([desk.model.requests, desk.read(SETTINGS)], [[], ORIGINAL]);
});

test("without Claude Code or a keychain, and with unusable settings, it says so", async (t) => {
  const [desk, desktop] = await setUp(t, { settings: null, hasKeychain: false });
  desk.env.PATH = "/usr/bin:/bin";
  const window = await desktop.openWindow();
  await window.sees("Claude Code was not found");

  desk.write(SETTINGS, '{\n  "model": }');
  await window.press("Protect Claude Code");
  await window.sees("a mistake at line 2, column 12");
  await window.assertAccessible();
  assert.equal(desk.read(SETTINGS), '{\n  "model": }');

  chmodSync(desk.write(SETTINGS, ORIGINAL), 0o444);
  await window.press("Try again");
  await window.sees("is read-only");

  chmodSync(desk.path(SETTINGS), 0o644);
  await window.press("Try again");
  await window.sees("Everything else stays");
  desk.write(SETTINGS, '{"model": "edited-meanwhile"}');
  await window.press("Approve");
  await window.sees("The file changed while you were reading");
  assert.equal(desk.read(SETTINGS), '{"model": "edited-meanwhile"}');

  await window.press("Approve");
  await window.sees("No keychain was available");
  assert.match(desk.read(SETTINGS), /edited-meanwhile.*PostToolUse/s);
});

test("in the tray it updates the hook's copy, pauses, opens one window and quits", async (t) => {
  const [desk, desktop] = await setUp(t);
  await desk.garim(["install", "--yes"]);
  const copy = desk.path("~/garim/bin/garim");
  appendFileSync(copy, "from an older release");
  await desktop.startTray();
  const app = desk.start(desktop.app, ["--tray"]);
  const carried = readFileSync(desktop.app.replace(/-app$/, ""));
  await until(() => readFileSync(copy).equals(carried));
  const windows = async () => (await desktop.windows("--name", "^Garim$")).length;
  assert.equal(await windows(), 0);

  await desktop.chooseInTray("Down", "Right", "Return");
  await until(async () => (await desk.status()).state === "paused");

  for (let starts = 0; starts < 2; starts++) {
    assert.equal((await desk.run(desktop.app, [])).code, 0);
    await until(async () => (await windows()) === 1);
  }
  await desktop.xdotool("search", "--onlyvisible", "--name", "^Garim$", "windowactivate", "--sync");
  await desktop.xdotool("key", "alt+F4");
  await until(async () => (await windows()) === 0);

  const exit = once(app, "exit");
  await desktop.chooseInTray("Up", "Return");
  assert.deepEqual(await exit, [0, null]);
});
