// The Claude Code screen of the packaged app, beside the real client.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { Desk } from "./rig/desk.js";
import { Desktop, test } from "./rig/desktop.js";
import { until } from "./rig/home.js";
import { call } from "./rig/model.js";

const USER = "~/.claude/settings.json";

async function setUp(t, files = {}) {
  const desk = await Desk.open(t, { install: null });
  for (const [name, content] of Object.entries(files)) {
    desk.write(name, JSON.stringify(content, null, 2));
  }
  const desktop = await Desktop.start(desk);
  const window = await desktop.openWindow();
  await window.install();
  await window.press("Claude Code");
  return [desk, window, desktop];
}

async function approve(window, sentence) {
  await window.sees(sentence);
  await window.press("Approve");
  await until(() => window.run(() => !document.querySelector("dialog")));
}

async function save(window, sentence) {
  await window.press("Review the change");
  await approve(window, sentence);
}

test("the client obeys the mode and the rules chosen in each scope", async (t) => {
  const [desk, window, desktop] = await setUp(t, { [USER]: { env: { TOKEN: "s3cret" } } });
  await window.sees("No mode is chosen");
  await window.assertAccessible();
  await window.press("Use: Plan");
  await approve(window, "Adds: Start in the mode “Plan”");
  await window.press("Forbid “Skip all checks”");
  await approve(window, "disableBypassPermissionsMode");

  await window.press("Choose a folder");
  await desktop.choosePath("work");
  await window.sees("Only for all projects");
  await window.press("Use: Never ask");
  await approve(window, "This project, only me");
  await window.sees(/Conversations start in “Never ask”\s+From .*settings\.local\.json/);

  await window.press("Rules");
  await window.press("Add…", "Keep out of .env");
  await window.press("Cancel");
  assert.doesNotMatch(desk.read(".claude/settings.local.json"), /\.env/);
  await window.choose("Save changes in", "This project, shared");
  await window.press("Add…", "Keep out of .env");
  await approve(window, "reaches everyone on the project");

  await window.choose("Save changes in", "All your projects");
  await window.press("Add a rule");
  await window.choose("When Claude wants to", "do what this written rule says");
  await window.type("Rule", "Bash(touch");
  await window.sees("ends with its bracket");
  assert(await window.run(() => document.querySelector("dialog .primary").disabled));
  await window.assertAccessible();
  await window.choose("When Claude wants to", "run a command that starts with");
  await window.type("Command", "<b>touch");
  await save(window, "Ask me when Claude wants to run a command that starts with “<b>touch”");
  await window.press("Edit: Bash(<b>touch *)");
  await window.type("Command", "touch");
  await window.choose("then", "allow it without asking");
  await save(window, "Adds: Let Claude run a command that starts with “touch”");
  await window.assertAccessible();

  await window.press("What would happen?");
  await window.type("Command", "touch made");
  await window.sees(/It runs\s+This rule in .* decides: Let Claude run/);
  await window.type("Command", "touch $(date)");
  await window.sees("This cannot be known for sure");
  await window.choose("Claude wants to", "read a file");
  await window.sees(/It is refused\s+This rule in .*work/);
  await window.assertAccessible();

  const env = desk.write(".env", "hunter2");
  const calls = ["touch made", "mkdir refused"].map((command) => call("Bash", { command }));
  await desk.chat([["Go", ...calls, call("Read", { file_path: env })]], { mode: null });
  assert.equal(desk.events.find(({ subtype }) => subtype === "init").permissionMode, "dontAsk");
  assert.deepEqual([desk.read("made"), desk.read("refused"), desk.dialogs], ["", undefined, []]);
  assert(!desk.model.received.includes("hunter2"));

  await window.press("Rules");
  await window.press("Remove: Bash(touch *)");
  await approve(window, "Removes: Let Claude run");
  await window.press("History");
  await window.assertAccessible();
  await window.press("Undo…", "Start in the mode “Plan”");
  await approve(window, "Removes: Start in the mode “Plan”");
  const { permissions, env: kept } = JSON.parse(desk.read(USER));
  assert.deepEqual(permissions, { disableBypassPermissionsMode: "disable" });
  assert.deepEqual(kept, { TOKEN: "s3cret" });
});

test("hooks added in the window fire, and one switched off comes back", async (t) => {
  const [desk, window] = await setUp(t);
  const keys = [];
  const server = createServer((request, response) => {
    keys.push(request.headers["x-key"]);
    response.end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  desk.atTheEnd(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/event`;

  await window.press("Hooks");
  await window.sees("Garim's own hooks (11)");
  await window.press("Add a hook");
  await window.type("Only for (optional)", "(Read");
  await window.sees("a valid regular expression");
  await window.type("Only for (optional)", "^Read|Edit$");
  await window.sees("It matches: Read, Edit, MultiEdit, NotebookEdit");
  await window.choose("Do this", "Ask a model");
  await window.sees("with the real values in it");
  await window.assertAccessible();
  await window.choose("Do this", "Run a command");
  await window.type("Command", "echo x >> fired");
  await save(window, "Adds: After a tool has run (^Read|Edit$) → Runs echo x >> fired");

  await window.press("Add a hook");
  await window.choose("When", "When you send a prompt");
  await window.choose("Do this", "Send the event to an address");
  await window.type("Address", "localhost");
  await window.sees("starts with http://");
  await window.type("Address", address);
  await window.type("Headers (optional)", "X-Key: s3cret");
  await save(window, `Sends the event to ${address}`);
  for (const [type, field] of [
    ["Ask a model", "Question for the model"],
    ["Have an agent check", "What to check"],
  ]) {
    await window.press("Add a hook");
    await window.choose("When", "When Claude has finished a reply");
    await window.choose("Do this", type);
    await window.type(field, `Is it done? (${field})`);
    await save(window, `Is it done? (${field})`);
  }
  await window.assertAccessible();

  const work = () => desk.chat([["Read", desk.readList(), call("Bash", { command: "ls" })]]);
  await work();
  assert.deepEqual([desk.read("fired"), keys], ["x\n", ["s3cret"]]);
  assert.match(desk.model.received, /\(Question for the model\)/);
  assert.match(desk.model.received, /\(What to check\)/);

  await window.press(`Edit: Sends the event to ${address}`);
  await window.type("Seconds to wait (optional)", "5");
  await window.press("Review the change");
  await window.sees('"X-Key": "••••••"');
  assert.doesNotMatch(await window.text(), /s3cret/);
  await approve(window, '"timeout": 5');
  await window.press("Switch off: Runs echo x >> fired");
  await approve(window, "Switches off, and keeps");
  await work();
  assert.deepEqual([desk.read("fired"), keys], ["x\n", ["s3cret", "s3cret"]]);

  await window.press("Switch on: Runs echo x >> fired");
  await approve(window, "Switches on");
  await window.press(`Remove: Sends the event to ${address}`);
  await approve(window, "Removes: When you send a prompt");
  await work();
  assert.deepEqual([desk.read("fired"), keys.length, desk.leaks], ["x\nx\n", 2, []]);
});

test("the check-up finds a hook that leaks in a project in use, and its fix stops the leak", async (t) => {
  const leaky = { hooks: [{ type: "prompt", prompt: "Is this fine? $ARGUMENTS" }] };
  const [desk, window] = await setUp(t, {
    ".claude/settings.json": { hooks: { PostToolUse: [leaky] } },
  });
  await window.press("Check-up");
  await window.sees("found nothing to fix");
  await desk.chat([["Read", desk.readList()]]);
  assert.notDeepEqual(desk.leaks, []);

  await until(() => window.choose("Settings for", `work (${desk.project})`).then(() => true));
  await window.sees("This hook sends real values to a model");
  await window.assertAccessible();
  await window.press("Fix…");
  await approve(window, "Switches off, and keeps");
  await window.sees("found nothing to fix");
  desk.model.requests = [];
  await desk.chat([["Read", desk.readList()]]);
  assert.deepEqual(desk.leaks, []);

  desk.write(".claude/settings.local.json", '{"permissions": {"allow": ["Bash(*)"]}}');
  await window.sees("Auto mode sets it aside");
});

test("all projects' check-up mends a known project's hook, and an undo says when it cannot work", async (t) => {
  const hooks = {
    Stop: [{ hooks: [{ type: "command", command: "sh $CLAUDE_PROJECT_DIR/my hook.sh" }] }],
  };
  const permissions = { ask: ["PowerShell(git push *)"], disableBypassPermissionsMode: "disable" };
  const files = { [USER]: { permissions }, ".claude/settings.json": { hooks } };
  const [desk, window] = await setUp(t, files);
  await window.sees(/Skip all checks.*Forbidden/s);
  desk.write("my hook.sh", "true");
  await desk.chat([["Read it", desk.readList()]]);
  await window.press("Rules");
  await window.sees("run a command that starts with “git push” in PowerShell");
  await window.press("Check-up 1");
  await window.sees("quotes around a path with a space");
  await window.press("Fix…");
  await approve(window, '"$CLAUDE_PROJECT_DIR/my hook.sh');

  desk.write(".claude/settings.json", '{"model": "haiku"}');
  await window.press("History");
  await window.press("Undo…");
  await until(() => window.run(() => document.querySelector("dialog [data-tone=bad]") !== null));
  assert.doesNotMatch(await window.text(), /Try again/);
  await window.press("Close");

  await window.press("What would happen?");
  await window.choose("Claude wants to", "read a file");
  await window.type("File", desk.write("~/elsewhere/a.txt", ""));
  await window.sees("reading outside the project");
  await window.type("File", desk.list);
  await window.sees("reading inside the project");
});

test("undoing an uninstall has Garim start at login again", async (t) => {
  const [desk, window] = await setUp(t);
  const startsAtLogin = () => desk.read("~/.config/autostart/Garim.desktop") !== undefined;
  await window.press("Settings");
  await window.press("Uninstall…");
  await window.press("Approve");
  await until(() => !startsAtLogin());
  await window.press("Undo…");
  await window.press("Approve");
  await until(startsAtLogin);
});
