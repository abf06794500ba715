// Auto mode in the real client: no dialog, no value sent, and no rule loosened.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Desk, EMAIL, HARMLESS, LIST, PHONE } from "./rig/desk.js";
import { until } from "./rig/home.js";
import { call, say } from "./rig/model.js";

const auto = { mode: "auto" };
const bash = (desk, command, more) => () =>
  call("Bash", { command: command.replace("§", desk.seen.phone), ...more });
const write = (desk, name) => () =>
  call("Write", { file_path: desk.path(name), content: desk.seen.phone });
const isQuiet = (desk) => assert.deepEqual([desk.dialogs, desk.leaks], [[], []]);

/** On the person's own computer, and under an organisation's settings. */
function testBoth(name, body) {
  test(name, async (t) => body(await Desk.open(t)));
  test(`${name} (managed)`, async (t) => body((await Desk.open(t)).manage()));
}

testBoth("a whole job asks nothing and sends nothing", async (desk) => {
  desk.flags.splice(0, 2);
  desk.connectCrm();
  const { list } = desk;
  await desk.chat(
    [
      [
        "See to K42",
        desk.readList(),
        () => call("mcp__crm__find", { to: desk.seen.email }),
        write(desk, "a.txt"),
        write(desk, "~/outside.txt"),
        () => call("Write", { file_path: desk.path("a.txt"), content: desk.seen.email }),
        () =>
          call("Edit", {
            file_path: list,
            old_string: `${desk.seen.rrn},${HARMLESS}`,
            new_string: `${desk.seen.rrn},gold`,
          }),
        bash(desk, "grep -F '§' list.csv > row.txt"),
        bash(desk, "echo 'no §'; exit 3"),
      ],
    ],
    auto,
  );
  isQuiet(desk);
  assert.deepEqual(
    ["a.txt", "~/outside.txt", "list.csv"].map((name) => desk.read(name)),
    [EMAIL, PHONE, LIST.replace(HARMLESS, "gold")],
  );
  assert(desk.read("row.txt").includes(PHONE));
  assert.match(desk.model.conversation, /Exit code 3\\nno \[phone_/);
});

testBoth("a background command gets its value, and its end is reported", async (desk) => {
  const command = bash(desk, "sleep 1; echo '§' | tee late.txt", { run_in_background: true });
  await desk.chat([["Start it", desk.readList(), command], [null]], auto);
  assert.equal(desk.read("late.txt"), `${PHONE}\n`);
  assert.match(desk.model.conversation, /task-notification/);
  isQuiet(desk);
});

testBoth("an interrupt ends a command that runs with its values", async (desk) => {
  const command = bash(desk, "echo '§' > begun.txt; sleep 3; touch ended.txt");
  const interrupted = until(() => desk.read("begun.txt")).then(() => desk.interrupt());
  // Only time can show that the command did not go on to its end.
  const outlastIt = () => sleep(4000);
  await desk.chat(
    [["Start it", desk.readList(), command], outlastIt, ["Go on", write(desk, "a.txt")]],
    auto,
  );
  await interrupted;
  assert.deepEqual([desk.read("ended.txt"), desk.read("a.txt")], [undefined, PHONE]);
  isQuiet(desk);
});

test("a subagent's calls get their values, in its own folder", async (t) => {
  const desk = await Desk.open(t);
  await desk.run("sh", [
    "-c",
    "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm a",
  ]);
  const old = desk.write("old.txt", "old");
  const agent = (more) =>
    call("Agent", { description: "Job", prompt: "Do it", run_in_background: false, ...more });
  await desk.chat(
    [
      [
        "Delegate",
        desk.readList(),
        agent(),
        call("Read", { file_path: old }),
        write(desk, "old.txt"),
        bash(desk, "echo '§' > sub.txt"),
        say("Done"),
        agent({ isolation: "worktree" }),
        bash(desk, "echo '§' > apart.txt"),
        say("Done"),
      ],
    ],
    auto,
  );
  const { out } = await desk.run("find", [".", "-name", "apart.txt"]);
  assert.deepEqual(
    [desk.read("old.txt"), desk.read("sub.txt"), desk.read(out.trim())],
    [PHONE, `${PHONE}\n`, `${PHONE}\n`],
  );
  assert.match(out, /worktrees/);
  isQuiet(desk);
});

testBoth(
  "another hook sees the real values, and its question is not taken for a yes",
  async (desk) => {
    const answer = {
      hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask" },
    };
    const command = `grep -q 5550-8642 && echo '${JSON.stringify(answer)}'; true`;
    desk.write(
      ".claude/settings.json",
      JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ type: "command", command }] }] } }),
    );
    await desk.chat([["Go", desk.readList(), bash(desk, "echo '§' > a.txt")]], auto);
    assert.deepEqual([desk.read("a.txt"), desk.leaks], [undefined, []]);
  },
);

test("no rule can be saved with a value, and one that is there stops the prompt", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([["Go", desk.readList(), bash(desk, "python3 -V '§'")]]);
  assert.deepEqual(
    desk.dialogs.map((dialog) => dialog.permission_suggestions ?? []),
    [[]],
  );
  desk.write(
    ".claude/settings.local.json",
    JSON.stringify({ permissions: { allow: [`Bash(make ${PHONE})`] } }),
  );
  await desk.chat([["Hello"]], auto);
  assert.match(desk.screen, /in a permission rule/);
  await desk.garim(["doctor", "--fix", "--yes"]);
  await desk.run("git", ["init", "-qb", `refund-${PHONE}`]);
  await desk.chat(
    [["Hello"], () => desk.run("git", ["branch", "-m", "refund"]), ["/clear"], ["Renamed"]],
    auto,
  );
  assert.match(desk.screen, /in the git branch/);
  assert.deepEqual([desk.leaks, desk.model.received.includes("Renamed")], [[], true]);
});

for (const mode of ["auto", "plan"]) {
  testBoth(
    `a subagent's command on a protected path sends no value to be judged: ${mode}`,
    async (desk) => {
      const agent = call("Agent", {
        description: "Job",
        prompt: "Do it",
        run_in_background: false,
      });
      const command = bash(desk, "mkdir -p .vscode; echo '§' > .vscode/a.txt");
      await desk.chat([["Delegate", desk.readList(), agent, command, say("Done")]], { mode });
      assert.deepEqual([desk.read(".vscode/a.txt"), desk.leaks], [`${PHONE}\n`, []]);
    },
  );
}

for (const install of [[], ["--hooks-only"]]) {
  test(`a call is not judged beside the values of an earlier one in its reply ${install}`, async (t) => {
    const desk = await Desk.open(t, { install });
    const count = () => call("Bash", { command: "sh -c 'echo x >> count'" });
    const edit = () =>
      call("Edit", { file_path: desk.list, old_string: HARMLESS, new_string: desk.seen.phone });
    const grep = () => call("Grep", { pattern: desk.seen.phone });
    await desk.chat(
      [["Go", desk.readList(), () => [edit(), count()], () => [grep(), count()], count]],
      auto,
    );
    assert.deepEqual([desk.read("count"), desk.leaks], ["x\n", []]);
    assert.match(desk.model.conversation, /in a new reply/);
  });

  test(`nor is a change of a file in the project ${install}`, async (t) => {
    const desk = await Desk.open(t, { install });
    const file_path = desk.write("a.txt", "old");
    const withAValue = () => call("Grep", { pattern: desk.seen.phone });
    const edit = call("Edit", { file_path, old_string: "old", new_string: "new" });
    const write = call("Write", { file_path: desk.path("b.txt"), content: "new" });
    const replies = [edit, write].map((change) => () => [withAValue(), change]);
    await desk.chat([["Go", desk.readList(), call("Read", { file_path }), ...replies]], auto);
    assert.deepEqual([desk.read("a.txt"), desk.read("b.txt"), desk.leaks], ["old", undefined, []]);
  });
}

test("one yes sends a batch that no rule allows", async (t) => {
  const desk = await Desk.open(t);
  desk.connectCrm();
  const mail = (subject, to) => call("mcp__crm__mail", { subject, to });
  const batch = () => [
    mail("a", desk.seen.email),
    mail("b", desk.seen.email),
    mail("c", "bo@example.com"),
  ];
  await desk.chat([["Go", desk.readList(), batch]], auto);
  assert.deepEqual([desk.dialogs.length, desk.sent, desk.leaks], [1, ["a", "b", "c"], []]);
});
