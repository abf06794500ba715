// The packaged app on a company's computer. Each test has system folders of its own.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { testsOnAComputer } from "./rig/computer.js";
import { Desk, HARMLESS } from "./rig/desk.js";
import { Desktop } from "./rig/desktop.js";

const test = testsOnAComputer(import.meta.url);

/** Stands in for the system's password prompt. */
function answerThePrompt(desk, script) {
  chmodSync(desk.write("/usr/local/bin/pkexec", `#!/bin/sh\n${script}\n`), 0o755);
}

test("one button gives full protection where an organisation limits a person's own", async (t) => {
  const desk = await Desk.open(t, { install: null });
  const window = await (await Desktop.start(desk)).openWindow();
  await window.install();
  desk.write("/etc/claude-code/managed-settings.json", '{"cleanupPeriodDays": 40}');
  await desk.chat([["Hello"]]);

  answerThePrompt(desk, "exit 126");
  await window.press("Get full protection");
  await window.sees('"garim@garim": true');
  await window.assertAccessible();
  await window.press("Approve");
  await window.sees("It needs an administrator’s password");

  answerThePrompt(desk, 'exec "$@"');
  await window.press("Try again");
  await window.press("Approve");
  await window.sees("Installed for this computer");
  await desk.chat([["See @list.csv"]]);
  await window.sees("Seen working");
  assert.deepEqual([desk.model.received.includes(HARMLESS), desk.leaks], [true, []]);
});

test("each locked control says who has set it", async (t) => {
  const desk = await Desk.open(t, { install: null });
  const locks = 'locked = ["pause", "pii_ok", "allow", "kinds", "guards"]';
  desk.write("/etc/garim/company.toml", `name = "Dalbit IT"\n${locks}\nwords = ["bluefinch"]\n`);
  await desk.garim(["install", "--machine", "--yes"]);
  const window = await (await Desktop.start(desk)).openWindow();
  const freeSwitches = () =>
    window.run(() => document.querySelectorAll("[role=switch]:enabled").length);
  await window.sees("Pausing has been switched off by Dalbit IT.");

  await window.press("Privacy");
  await window.sees(
    /never hidden is kept by Dalbit IT[^]*bluefinch[^]*hidden are set by Dalbit IT/,
  );
  assert.doesNotMatch(await window.text(), /#pii-ok|Remove/);
  // These two only add protection.
  assert.equal(await freeSwitches(), 2);
  await window.assertAccessible();
  await window.choose("Pictures and scanned PDFs", "Send unchecked");
  await window.sees("This is set by Dalbit IT.");

  await window.press("Guards");
  await window.sees("This is set by Dalbit IT.");
  await window.assertAccessible();
  await window.press("Settings");
  await window.sees("Only an administrator can remove it.");
});
