// The packaged app answers for a person, forgets them, and moves to a new computer.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Desk } from "./rig/desk.js";
import { Desktop, test } from "./rig/desktop.js";
import { until } from "./rig/home.js";
import { call } from "./rig/model.js";

const STAFF = `성명,휴대폰,급여,등급
한도겸,010-5550-7001,4150000,gold
오세린,010-5550-7002,3980000,silver
`;
const PASSPHRASE = "lantern orchard moon";

async function computer(t) {
  const desk = await Desk.open(t, { install: null });
  const desktop = await Desktop.start(desk);
  const window = await desktop.openWindow();
  await window.install();
  return { desk, desktop, window };
}

/** Also leaves a picture to look at. */
async function inspect(window, name) {
  await window.assertAccessible();
  mkdirSync("target/screenshots", { recursive: true });
  writeFileSync(`target/screenshots/${name}.png`, await window.screenshot());
}

test("a person is found, answered and forgotten", async (t) => {
  const { desk, desktop, window } = await computer(t);
  await desk.chat([["Read it", call("Read", { file_path: desk.write("staff.csv", STAFF) })]]);
  const old = "~/.claude/projects/-old/one.jsonl";
  desk.write(old, JSON.stringify({ type: "user", message: { content: "Call 010-5550-7001" } }));
  const search = "A name, a phone number, an email or another value";

  await window.press("People");
  assert.doesNotMatch(await window.text(), /\*\*\*/);
  await window.type(search, "+82 10 5550 7001");
  await window.press("Find");
  await window.sees("Hidden from Claude");
  assert.match(await window.text(), /한\*\*\*.*staff\.csv/su);
  assert.doesNotMatch(await window.text(), /오\*\*\*|7002/u);
  await inspect(window, "people-found");

  await window.press("Save an answer for them…");
  await window.press("Save…");
  await desktop.save("answer.html");
  await window.sees("The answer is saved");
  assert.match(desk.read("~/answer.html"), /staff\.csv.*Hidden from Claude/s);

  await window.press("Forget this person…");
  await window.sees("Clean Claude Code’s history of them first");
  await inspect(window, "people-forget");
  await window.press("Erase for good");
  await window.sees("The values are erased");
  assert.doesNotMatch(await window.text(), /still hold/);
  assert.doesNotMatch(desk.read(old), /5550-7001/);
  await window.press("Close");
  await window.type(search, "010-5550-7001");
  await window.press("Find");
  await window.sees("Garim holds no such value");
  assert.match(await desk.garim(["find", "010-5550-7002"]), /staff\.csv/);
});

test("Try it uses what is known and the settings, and a header hides its column", async (t) => {
  const { desk, window } = await computer(t);
  await desk.garim(["mask", desk.write("pay.csv", "ref,bank account\nR1,702-118-4455660\n")]);
  const claudes = () =>
    window.run(() => document.querySelector("[aria-labelledby=claudes]").innerText);
  await window.press("Try it");
  await window.type("Yours", "Pay 702-118-4455660 today");
  await until(async () => (await claudes()).startsWith("Pay [account_"));

  await window.drop("staff.csv", STAFF);
  await window.sees("These look like health, religion, disability or pay");
  assert.match(await claudes(), /4150000/);
  await inspect(window, "try-columns");
  await window.press("급여");
  await until(async () => /\[private_\w+\],gold/.test(await claudes()));
  assert.match(await desk.garim(["hide"]), /--column 급여/u);

  desk.write("~/garim/config.toml", 'pictures = "withhold"\n');
  await window.drop("chat.png", readFileSync(new URL("files/chat.png", import.meta.url)));
  await window.sees("Pictures are kept from Claude");
});

test("a safe copy is restored on a new computer", async (t) => {
  const old = await computer(t);
  const copy = await old.desk.garim(["mask", old.desk.write("staff.csv", STAFF)]);
  const file = old.desk.path("~/move.garim");
  await old.window.press("Settings");
  await old.window.press("Export…");
  await old.window.type("Passphrase", PASSPHRASE);
  await old.window.type("Passphrase again", PASSPHRASE);
  await inspect(old.window, "move-export");
  await old.window.press("Save…");
  await old.desktop.save("move.garim");
  await old.window.sees("Keep the passphrase apart");

  const { desk, desktop, window } = await computer(t);
  await window.press("Settings");
  desk.write("~/move.garim", readFileSync(file));
  await window.press("Import…");
  await desktop.choosePath("move.garim");
  await window.type("Passphrase", "another one");
  await window.press("Open");
  await window.sees("not this file’s passphrase");
  await window.type("Passphrase", PASSPHRASE);
  await window.press("Open");
  await window.sees("2 phone numbers");
  await inspect(window, "move-import");
  await window.press("Import");
  await window.sees("Imported.");
  assert.equal(await desk.garim(["restore", desk.write("copy.csv", copy)]), STAFF);
});
