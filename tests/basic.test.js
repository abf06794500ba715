// Basic protection: the hooks without the bridge, in the real client.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk, HARMLESS, LIST, PHONE, ROW } from "./rig/desk.js";
import { call } from "./rig/model.js";

const open = (t) => Desk.open(t, { install: ["--hooks-only"] });

test("a failed command's values stop the conversation, its summary and its forks", async (t) => {
  const desk = await open(t);
  await desk.chat([
    ["Look", desk.readList(), call("Bash", { command: "cat list.csv; exit 3" })],
    ["Go on"],
    ["/compact"],
  ]);
  await desk.chat([["In a fork"]], { flags: ["--continue", "--fork-session"] });
  await desk.chat([["Go on"], ["/clear"], ["A fresh start"]], { flags: ["--continue"] });
  assert.deepEqual(desk.leaks, []);
  assert(desk.model.received.includes(HARMLESS) && desk.model.received.includes("A fresh start"));
  assert.match(desk.screen, /Type \/clear/);
  assert.equal((await desk.status()).state, "basic");
});

test("a clean conversation can be forked and summarised", async (t) => {
  const desk = await open(t);
  await desk.chat([["Look", desk.readList()], ["Thanks"]]);
  await desk.chat([["In a fork"], ["/compact keep the plan"]], {
    flags: ["--continue", "--fork-session"],
  });
  assert.match(desk.model.received, /In a fork.*keep the plan/);
  assert.deepEqual(desk.leaks, []);
});

test("an @file with values stops the prompt, and the advice works", async (t) => {
  const desk = await open(t);
  desk.write("plan.txt", "A plain plan");
  await desk.chat([["Sum up @list.csv"], ["Sum up list.csv and @plan.txt", desk.readList()]]);
  assert.match(desk.screen, /Name the file without the @/);
  assert(desk.model.received.includes(HARMLESS) && desk.model.received.includes("A plain plan"));
  assert.deepEqual(desk.leaks, []);
});

test("with the bridge switched off elsewhere, the person is told, and CLAUDE.md stays", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([["Hello"]]);
  assert.doesNotMatch(desk.screen, /basic protection/);
  desk.write(".claude/settings.json", '{"enabledPlugins": {"garim@skills-dir": false}}');
  await desk.chat([["Hello"], ["Again"]]);
  assert.equal(desk.screen.match(/Garim has basic protection only/g).length, 1);
  desk.write("CLAUDE.md", `Main client: ${ROW}`);
  await desk.chat([
    ["Hello"],
    () => desk.write("CLAUDE.md", HARMLESS),
    ["Mended"],
    ["/clear"],
    ["Anew"],
  ]);
  assert.deepEqual([desk.leaks, desk.model.received.includes(HARMLESS)], [[], true]);
  assert.match(desk.screen, /CLAUDE\.md has 1 email, 1 phone number, 1 resident number/);
  assert.equal((await desk.status()).state, "basic");
});

test("a skill, a subfolder's instructions and the git log are stopped", async (t) => {
  const desk = await open(t);
  desk.write(".claude/skills/bill/SKILL.md", `---\ndescription: Bills\n---\n${ROW}`);
  desk.write("sub/CLAUDE.md", ROW);
  const read = call("Read", { file_path: desk.write("sub/a.txt", "a") });
  await desk.chat([["/bill"], ["Bill them", call("Skill", { skill: "bill" }), read]]);
  const author = "-c user.name=t -c user.email=t@example.com";
  await desk.run("sh", [
    "-c",
    `git init -q && git ${author} commit --allow-empty -m 'Call ${PHONE}'`,
  ]);
  const mend = () => desk.run("sh", ["-c", `git ${author} commit --allow-empty --amend -m Call`]);
  await desk.chat([["In a repository"], mend, ["/clear"], ["Mended"]]);
  await desk.chat([["Started again"]]);
  assert.match(desk.model.received, /Started again/);
  assert.match(desk.screen, /SKILL\.md has.*sub.CLAUDE\.md has.*quit Claude Code/);
  assert.deepEqual([desk.leaks, desk.model.received.includes("Bill them")], [[], true]);
});

test("an Edit that fails on a tag gets a hint, and both of its ways work", async (t) => {
  const desk = await open(t);
  const edit = (old, added) => () =>
    call("Edit", { file_path: desk.list, old_string: old(), new_string: added() });
  const phone = () => desk.seen.phone;
  await desk.chat([
    [
      "Edit",
      desk.readList(),
      edit(phone, () => "gone"),
      edit(
        () => HARMLESS,
        () => `call ${phone()}`,
      ),
    ],
    () => assert.equal(desk.read("list.csv"), LIST.replace(HARMLESS, `call ${PHONE}`)),
    [
      "Rewrite",
      () =>
        call("Write", { file_path: desk.list, content: desk.seen.row.replace(phone(), "gone") }),
    ],
  ]);
  assert.match(desk.model.conversation, /old_string that has no tag/);
  assert.deepEqual([desk.read("list.csv"), desk.leaks], [ROW.replace(PHONE, "gone"), []]);
});
