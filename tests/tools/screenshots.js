// `npm run screenshots`: the README's picture, and every screen in each language and appearance at
// the smallest window size, in target/screenshots.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Desk, PHONE } from "../rig/desk.js";
import { Desktop } from "../rig/desktop.js";
import { until } from "../rig/home.js";
import { call } from "../rig/model.js";

const FOLDER = "target/screenshots";
const LOOKS = ["en", "ko", "zh-Hant"].flatMap((language) =>
  ["light", "dark"].map((appearance) => [language, appearance]),
);

const customer = (at) =>
  `C${at},guest${at}@dalbit.example,010-5550-${1000 + at},${at % 3 ? "" : `9207${10 + (at % 19)}-2${580000 + at}`},${at % 5 ? "" : `국민 555012-01-${100000 + at}`}`;

const POLICY = `policies:
  - event: PreToolUse
    matcher: mcp__crm__mail
    rules:
      - field: tool_input.from
        equals: sales@example.com
        reason: Use the sales address.
      - check: user_approval
      - { check: rate_limit, max: 20, per: 1h, cooldown: 10s, on_fail: ask }
  - rules:
      - { check: never_to, to: [rival.example] }
`;
const ROUTINES = `[[routines]]
project = "/home/me/clients"
briefing = true
worklog = "worklog.md"
memory_check = true
memory_files = ["notes.md"]`;

const AUDIT = { type: "http", url: "https://example.com/audit", headers: { "X-Key": "made-up" } };
const SHARED_SETTINGS = {
  permissions: {
    defaultMode: "plan",
    allow: ["Bash(*)", "Write(a/**)"],
    ask: ["Bash(git push *)"],
  },
  hooks: { PostToolUse: [{ matcher: "Edit|Write", hooks: [AUDIT] }] },
  hooksSwitchedOff: { Stop: [{ hooks: [{ type: "command", command: "say done" }] }] },
};

const STAFF = "성명,휴대폰,급여\n한도겸,010-5550-7001,4150000\n오세린,010-5550-7002,3980000\n";

/** What the screens show only after something has been typed, dropped or pressed. */
async function shootSidePaths({ desk, desktop, window, shoot }) {
  async function shootDialog(name, button, closer = "Cancel") {
    await window.press(button);
    await until(() => window.run(() => document.querySelector("dialog") !== null));
    await until(() => window.run(() => document.querySelector("dialog progress") === null));
    await until(async () => !(await window.text()).includes("Working…"));
    await sleep(500);
    await shoot(name);
    await window.press(closer);
  }

  await window.press("Try it");
  await window.type("Yours", `Ring ${await desk.garim(["mask"], PHONE)}`);
  await shootDialog("try-put-back", "Put the values back", "Close");
  await window.drop("staff.csv", STAFF);
  await window.sees("These look like health");
  await shoot("try-table");
  await window.drop("letter.docx", readFileSync("tests/files/letter.docx"));
  await until(() => window.run(() => document.querySelector(".pane table") !== null));
  await shoot("try-document");
  await shootDialog("try-copy", "Save a safe copy");

  await window.press("Privacy");
  await window.type("What to hide always", "Heron, Plover, X");
  await window.sees("Left out");
  await shoot("privacy-list");

  await window.press("Activity");
  await window.choose("Project", "clients");
  await shootDialog("activity-report", "Report for a client");

  await window.press("People");
  await window.type("A name, a phone number, an email or another value", PHONE);
  await window.press("Find");
  await window.sees("Hidden from Claude");
  await shoot("people-found");
  await shootDialog("people-answer", "Save an answer for them…");
  await shootDialog("people-forget", "Forget this person…");

  await window.press("Settings");
  await shootDialog("settings-export", "Export…");
  const passphrase = desk.write("~/passphrase", "lantern orchard moon");
  await desk.garim([
    "export",
    "--output",
    desk.path("~/move.garim"),
    "--passphrase-file",
    passphrase,
  ]);
  await window.press("Import…");
  await desktop.choosePath("move.garim");
  await window.type("Passphrase", "lantern orchard moon");
  await shootDialog("settings-import", "Open");
  await shootDialog("settings-erase", "Erase…");
  await shootDialog("settings-uninstall", "Uninstall…");
}

test("screenshots", async (t) => {
  mkdirSync(FOLDER, { recursive: true });
  const desk = await Desk.open(t, { install: null, project: "clients" });
  desk.write("~/.claude/settings.json", '{\n  "permissions": { "deny": ["Read(.env)"] }\n}\n');
  const desktop = await Desktop.start(desk);
  const window = await desktop.openWindow();
  const [id] = await desktop.windows("--name", "^Garim$");

  async function look([language, appearance]) {
    desk.write(
      "~/garim/config.toml",
      `language = "${language}"\nappearance = "${appearance}"\n${ROUTINES}`,
    );
    const shown = () => document.documentElement.lang + document.documentElement.dataset.theme;
    await until(async () => (await window.run(shown)) === language + appearance);
  }

  /** A screen that is longer than the window gets a picture for each part. */
  async function shoot(name) {
    await desktop.xdotool("windowsize", "--sync", id, 760, 560, "mousemove", 1279, 0);
    const scroll = (part) => {
      const main = document.querySelector("main");
      main.scrollTop = part * 500;
      const isCovered = part > 0 && document.querySelector("dialog");
      return !isCovered && main.scrollHeight - main.clientHeight > (part - 1) * 500;
    };
    for (const each of LOOKS) {
      await look(each);
      // A preview is made again a moment after the language has changed.
      if (name.startsWith("try")) await sleep(700);
      for (let part = 0; await window.run(scroll, part); part++) {
        writeFileSync(`${FOLDER}/${name}-${part}-${each.join("-")}.png`, await window.screenshot());
      }
    }
    await look(LOOKS[0]);
  }

  await shoot("welcome");
  await window.press("Protect Claude Code");
  await window.sees("Everything else stays");
  await shoot("approval");
  await window.press("Approve");
  await window.sees("Installed and self-tested");
  await shoot("installed");

  const list = desk.write(
    "customers.csv",
    Array.from({ length: 128 }, (_, at) => customer(at)).join("\n"),
  );
  desk.connectCrm();
  desk.write("~/garim/policy.yaml", POLICY);
  const mail = (from) => () => call("mcp__crm__mail", { from, to: desk.seen.email });
  const note = () => call("Write", { file_path: desk.path("call.txt"), content: desk.seen.phone });
  await desk.chat([
    ["Read the lists", call("Read", { file_path: list }), desk.readList(), note],
    [`Call ${PHONE}`, call("Bash", { command: "echo [phone_0123456789]" })],
    ["Yes, send it", mail("me@example.org"), mail("sales@example.com")],
    [
      "Send the rest",
      ["a@rival.example", "ann@example.com", "bo@example.com"].map((to) =>
        call("mcp__crm__mail", { from: "sales@example.com", to }),
      ),
    ],
  ]);
  await window.sees("Seen working at");

  const screens = await window.run(() =>
    [...document.querySelectorAll("nav button")].map((button) => button.innerText.trim()),
  );
  for (const screen of screens) {
    await window.press(screen);
    if (screen === "Privacy") {
      await window.type("What to hide always", "Bluebird");
      await window.type("Type a sentence here to test it", "Project Bluebird starts in May.");
    }
    await sleep(500);
    await shoot(screen.toLowerCase().replace(" ", "-"));
  }
  await window.press("Guards");
  for (const [name, button] of [
    ["rule", "Edit: “from” must be sales@example.com. Otherwise, stop it."],
    ["new-rule", "Add a rule"],
    ["editor", "Advanced editor"],
  ]) {
    await window.press(button);
    await shoot(name);
    await window.press("Cancel");
  }

  desk.write(".claude/settings.json", JSON.stringify(SHARED_SETTINGS, null, 2));
  await window.press("Claude Code");
  await window.choose("Settings for", `clients (${desk.project})`);
  for (const [tab, button] of [
    ["Mode"],
    ["Rules", "Edit: Bash(git push *)"],
    ["Hooks", "Edit: Sends the event to https://example.com/audit"],
    ["Check-up 3", "Fix…"],
    ["What would happen?"],
    ["History"],
  ]) {
    const name = `claude-${tab.split(" ")[0].toLowerCase()}`;
    await window.press(tab);
    await sleep(500);
    await shoot(name);
    if (!button) continue;
    await window.press(button);
    await sleep(500);
    await shoot(`${name}-dialog`);
    await window.press(button === "Fix…" ? "Approve" : "Cancel");
  }

  await desktop.xdotool("windowsize", "--sync", id, 960, 600);
  await window.press("Activity");
  await window.sees("010-****-8642");
  await desktop.xdotool("mousemove", 1279, 0);
  writeFileSync("docs/app.png", await window.screenshot());

  await shootSidePaths({ desk, desktop, window, shoot });

  await window.press("Home");
  await desktop.loseTheKey();
  await desk.tryGarim(["mask"], PHONE);
  await window.sees("key is missing");
  await shoot("lost");
  await window.press("Repair");
  await window.sees("Makes a new key");
  await shoot("new-key");
  await window.press("Approve");
  await window.sees("Seen working");
  await desktop.lock();
  await desk.tryGarim(["mask"], PHONE);
  await window.sees("keychain is locked");
  await shoot("locked");
});
