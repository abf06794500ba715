// The main routes, jobs and guards, on any system. On Windows the shell is PowerShell.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk, EMAIL, HARMLESS, LIST, PHONE, ROW } from "./rig/desk.js";
import { isWindows } from "./rig/home.js";
import { call, say } from "./rig/model.js";

const shell = (bash, powershell) =>
  isWindows ? call("PowerShell", { command: powershell }) : call("Bash", { command: bash });

async function open(t, options) {
  const desk = await Desk.open(t, options);
  if (isWindows) desk.env.CLAUDE_CODE_USE_POWERSHELL_TOOL = "1";
  desk.connectCrm();
  desk.flags[1] += " mcp__crm__mail";
  return desk;
}

const ROUTES = {
  Read: (desk) => ["Go", desk.readList()],
  Grep: () => ["Go", call("Grep", { pattern: "K42", output_mode: "content" })],
  "a command": () => ["Go", shell("cat list.csv", "Get-Content list.csv")],
  "a failed command": () => ["Go", shell("cat list.csv; exit 3", "Get-Content list.csv; exit 3")],
  "a connector": () => ["Go", call("mcp__crm__find")],
  "a prompt": () => [ROW],
  "an @file": () => ["See @list.csv"],
  "CLAUDE.md": (desk) => desk.write("CLAUDE.md", LIST) && ["Go"],
};

for (const [route, turn] of Object.entries(ROUTES)) {
  test(`${route} is masked`, async (t) => {
    const desk = await open(t);
    await desk.chat([turn(desk)]);
    assert(desk.model.received.includes(HARMLESS), desk.model.conversation);
    assert.deepEqual([desk.leaks, (await desk.status()).state], [[], "working"]);
  });
}

test("without Garim, the list is sent", async (t) => {
  const desk = await open(t, { install: null });
  await desk.chat([ROUTES.Read(desk)]);
  assert.notDeepEqual(desk.leaks, []);
});

test("with hooks only, a result is masked and a prompt is stopped", async (t) => {
  const desk = await open(t, { install: ["--hooks-only"] });
  await desk.chat([ROUTES.Read(desk), [ROW]]);
  assert.match(desk.seen.phone, /^\[phone_/);
  assert.deepEqual(desk.leaks, []);
});

for (const mode of ["acceptEdits", "auto"]) {
  test(`a letter, an edit, a search and the screen get the values, unasked in ${mode} mode`, async (t) => {
    const desk = await open(t);
    const file_path = desk.path(`${EMAIL}.txt`);
    const steps = [
      desk.readList(),
      () =>
        call("Write", { file_path: desk.path(`${desk.seen.email}.txt`), content: desk.seen.row }),
      () => call("Edit", { file_path: desk.list, old_string: desk.seen.phone, new_string: "none" }),
      () => call("Grep", { pattern: desk.seen.phone }),
      () => say(`Done for ${desk.seen.phone}.`),
    ];
    await desk.chat([["Go", ...steps]], { mode });
    assert.deepEqual(
      [desk.read(file_path), desk.read("list.csv")],
      [ROW, LIST.replace(PHONE, "none")],
    );
    assert(
      desk.model.conversation.includes("Found 1 file") && desk.screen.includes(`Done for ${PHONE}`),
    );
    assert.deepEqual([desk.dialogs, desk.leaks], [[], []]);
  });
}

test("a value is data in a command, in quotes or not", async (t) => {
  const desk = await open(t);
  const write = () => {
    const { phone, email } = desk.seen;
    return shell(
      `echo ${phone} '${email}' "${phone}" > out.txt`,
      `$row = @{ phone = ${phone} }; Set-Content out.txt ($row.phone, '${email}', "${phone}" -join ' ')`,
    );
  };
  await desk.chat([["Go", desk.readList(), write]]);
  assert.equal(desk.read("out.txt")?.trim(), `${PHONE} ${EMAIL} ${PHONE}`, desk.model.conversation);
  assert.deepEqual(desk.leaks, []);
});

test("a mail waits for a yes, and the dialog has its real recipient", async (t) => {
  const desk = await open(t);
  const mail = () => call("mcp__crm__mail", { subject: "Quote", to: desk.seen.email });
  await desk.chat([["Go", desk.readList(), mail]], { approve: false });
  assert.deepEqual([desk.sent, desk.dialogs[0].input.to], [[], EMAIL]);
  await desk.chat([["Go", mail]]);
  assert.deepEqual([desk.sent, desk.leaks], [["Quote"], []]);
});

test("a mail from the shell and a pause by Claude ask, though the shell is allowed", async (t) => {
  const desk = await open(t);
  desk.flags[1] += " Bash PowerShell";
  const mail = shell(
    "mail -s Hi bo@example.com",
    "Send-MailMessage -To bo@example.com -Subject Hi",
  );
  await desk.chat(
    [["Go", mail, shell("garim pause", "garim.exe pause"), shell("echo a", "echo a")]],
    { approve: false },
  );
  assert.equal(desk.dialogs.length, 2);
});
