// Under an organisation's settings, the client keeps the hooks' events from the bridge, and ignores
// its "ask" and its "allow". Some tests in other files run that way too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Desk, EMAIL, HARMLESS, LIST, PHONE, ROW } from "./rig/desk.js";
import { call, say } from "./rig/model.js";

const SETTINGS = "~/.claude/settings.json";
const open = async (t) => (await Desk.open(t)).manage();
const edit = (desk) => () =>
  call("Edit", { file_path: desk.list, old_string: desk.seen.phone, new_string: "none" });

test("prompts, pictures and failures are masked, the rest is stopped, and the cause is named", async (t) => {
  const desk = await open(t);
  const data = readFileSync(new URL("files/chat.png", import.meta.url), "base64");
  const picture = { type: "image", source: { type: "base64", media_type: "image/png", data } };
  desk.write("sub/CLAUDE.md", ROW);
  const remember = () =>
    call("Write", { file_path: desk.path("CLAUDE.md"), content: desk.seen.row });
  await desk.chat([
    [`Note ${ROW}`, call("Bash", { command: "cat list.csv; exit 3" }), remember],
    [[picture, say("And this")], call("Read", { file_path: desk.write("sub/a.txt", "a") })],
    ["Sum up @list.csv"],
  ]);
  assert.deepEqual([desk.leaks, desk.read("CLAUDE.md")], [[], undefined]);
  assert.match(desk.model.conversation, /Note K42,\[email_.*Exit code 3.*연락처는 \[phone_/);
  assert.doesNotMatch(desk.model.received, /"type":"image"|Sum up/);
  assert.match(desk.screen, /organisation's settings.*without the @/);
  const { state, limited } = await desk.status();
  assert.deepEqual([state, limited], ["basic", true]);
});

test("what auto mode could judge only with its values is asked about or refused", async (t) => {
  const desk = await open(t);
  desk.connectCrm();
  const mail = () => call("mcp__crm__mail", { subject: "a", to: desk.seen.email });
  const write = () => call("Write", { file_path: desk.path(".vscode/a"), content: desk.seen.row });
  const count = () => call("Bash", { command: "sh -c 'echo x >> count'" });
  await desk.chat([["Go", desk.readList(), mail, write, () => [edit(desk)(), count()], count]], {
    mode: "auto",
  });
  assert.deepEqual([desk.dialogs.map(({ input }) => input.to), desk.sent], [[EMAIL], ["a"]]);
  assert.deepEqual(
    [desk.read(".vscode/a"), desk.read("list.csv"), desk.read("count"), desk.leaks],
    [undefined, LIST.replace(PHONE, "none"), "x\n", []],
  );
});

for (const list of ["ask", "deny"]) {
  test(`an Edit that runs unjudged still meets a rule: ${list}`, async (t) => {
    const desk = await open(t);
    desk.write(".claude/settings.json", `{"permissions": {"${list}": ["Edit(list.csv)"]}}`);
    await desk.chat([["Go", desk.readList(), edit(desk)]], { mode: "auto", approve: false });
    assert.deepEqual([desk.read("list.csv"), desk.leaks], [LIST, []]);
  });
}

test("no rule can be saved with a value, and a rule that allows still spares the question", async (t) => {
  const desk = await open(t);
  desk.flags.push("--allowedTools", "Bash(touch *)");
  const bash = (program) => () => call("Bash", { command: `${program} '${desk.seen.phone}'` });
  await desk.chat([["Go", desk.readList(), bash("python3 -V"), bash("touch")]]);
  const offers = desk.dialogs.map((dialog) => dialog.permission_suggestions ?? []);
  assert.deepEqual([offers, desk.read(PHONE)], [[[]], ""]);
});

test("without the hooks nothing goes on, in the middle of a turn either", async (t) => {
  const desk = await open(t);
  desk.connectCrm();
  desk.flags.push("--allowedTools", "mcp__crm Bash");
  const spoil = `sed -i '1a "cleanupPeriodDays": "45",' ${SETTINGS}; sleep 4`;
  await desk.chat([
    ["Go", call("Bash", { command: `sh '${desk.write("a.sh", spoil)}'` }), call("mcp__crm__mail")],
    ["Sum up @list.csv"],
  ]);
  assert.deepEqual([desk.sent, desk.leaks], [[], []]);
  assert.match(desk.model.conversation, /nothing can cover for them/);
  await desk.garim(["doctor", "--fix", "--yes"]);
  await desk.chat([["Read it", desk.readList()]]);
  assert.deepEqual([desk.leaks, desk.model.received.includes(HARMLESS)], [[], true]);
});
