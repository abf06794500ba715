// An install for the whole computer, and a company's policy. Each test has system folders of its own.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { testsOnAComputer } from "./rig/computer.js";
import { Desk, EMAIL, HARMLESS, LIST, PHONE, ROW } from "./rig/desk.js";
import { call } from "./rig/model.js";

const test = testsOnAComputer(import.meta.url);

const MANAGED = "/etc/claude-code/managed-settings.json";
const COMPANY = "/etc/garim/company.toml";
const RULES = "/etc/garim/policy.yaml";
const BRIDGE = "/opt/garim/marketplace/skills/garim";
const INSTALL = ["install", "--machine", "--yes"];
const UNINSTALL = ["uninstall", "--machine", "--yes"];
const ONLY_TO_US = "policies:\n  - rules:\n      - { check: only_to, to: [ourco.example] }\n";

async function open(t, files = {}) {
  const desk = await Desk.open(t, { install: null });
  for (const [path, content] of Object.entries(files)) desk.write(path, content);
  await desk.garim(INSTALL);
  return desk;
}

/** Only full protection gets an @file through with its values hidden. */
async function assertFullProtection(desk, options) {
  desk.model.requests = [];
  await desk.chat([["See @list.csv"]], options);
  assert.deepEqual(desk.leaks, []);
  assert(desk.model.conversation.includes(HARMLESS), desk.screen);
}

const codes = (messages) => messages.map(({ code }) => code);

test("an account that has never run Garim is protected, whatever it switches off", async (t) => {
  const desk = await open(t);
  desk.write("~/.claude/settings.json", '{"disableAllHooks": true}');
  const copy = () => call("Write", { file_path: desk.path("copy.txt"), content: desk.seen.row });
  await desk.chat([["Copy it", desk.readList(), copy], ["/clear"], ["Hello again"]]);
  assert.deepEqual([desk.read("copy.txt"), desk.leaks], [ROW, []]);
  assert.match(desk.model.received, /Hello again/);
  await assertFullProtection(desk, { flags: ["--safe-mode"] });

  const { state, managed, release, policy_digest, problems } = await desk.status();
  assert.deepEqual([state, managed, policy_digest, problems], ["working", true, null, []]);
  assert.match(await desk.garim(["--version"]), new RegExp(release));
});

test("every account can read the files, and removing it leaves none", async (t, written) => {
  const desk = await Desk.open(t, { install: null });
  await desk.garim(["install", "--machine", "--dry-run"]);
  assert.deepEqual(written(), []);

  process.umask(0o077);
  await desk.garim(INSTALL);
  assert(written().includes("/opt/garim/bin/garim"));
  for (const path of written()) assert.equal(fs.statSync(path).mode & 0o026, 0o004, path);
  await desk.garim(UNINSTALL);
  assert.deepEqual(written(), []);
});

test("an update reaches an account that has used the earlier bridge", async (t) => {
  const desk = await open(t);
  const settings = `${BRIDGE}/hooks/installed.ts`;
  desk.write(settings, desk.read(settings).replace(/"build": "/, "$&earlier"));
  await desk.chat([["Hello"]]);
  assert.doesNotMatch(desk.model.received, /Hello/);
  await desk.garim(INSTALL);
  await assertFullProtection(desk);
});

test("a prompt is stopped if Claude Code passes over the bridge, until it is installed again", async (t) => {
  const desk = await open(t);
  await assertFullProtection(desk);
  desk.write(MANAGED, '{"strictKnownMarketplaces": []}');
  await desk.chat([[`Ring ${PHONE}`]], { flags: ["--continue"] });
  assert.deepEqual(desk.leaks, []);
  assert.match(desk.screen, /has not loaded Garim/);
  const { state, managed, problems } = await desk.status();
  assert.deepEqual([state, managed], ["needs_repair", false]);
  assert.match(problems[0].message, /strictKnownMarketplaces/);

  await desk.garim(INSTALL);
  await assertFullProtection(desk);
  assert.equal((await desk.status()).state, "working");
});

test("an older install of the person's own rests, and takes over again afterwards", async (t) => {
  const desk = await Desk.open(t);
  // This stands for a release that cannot open the data any more.
  desk.write("~/garim/bin/garim", "#!/bin/sh\nexit 2\n");
  desk.write("~/garim/program.json", '{"format": 1, "version": "0.2.0", "size": 17}');
  await desk.garim(INSTALL);
  await desk.chat([["Read it", desk.readList()]]);
  assert.equal(desk.screen.match(/Garim hid/g).length, 1);
  await assertFullProtection(desk);

  await desk.garim(UNINSTALL);
  await assertFullProtection(desk);
  const { state, managed } = await desk.status();
  assert.deepEqual([state, managed], ["working", false]);
});

test("each lock holds, also against what was set before it, and says who has set it", async (t) => {
  const desk = await open(t);
  await desk.garim(["pause"]);
  desk.write("~/garim/config.toml", `allow = ["${EMAIL}"]\nkinds_off = ["phone"]\n`);
  desk.write(COMPANY, 'name = "Dalbit IT"\nlocked = ["pause", "pii_ok", "allow", "kinds"]\n');
  for (const command of [["pause"], ["allow", PHONE]]) {
    const { code, err } = await desk.tryGarim(command);
    assert(code === 2 && err.includes("Dalbit IT"), err);
  }
  const show = () => call("mcp__garim__show", { tag: desk.seen.phone, why: "To read it" });
  const search = () => call("WebSearch", { query: desk.seen.email });
  await desk.chat([["/garim pause"], [`#pii-ok ${ROW}`, show, search]]);
  assert.deepEqual([desk.leaks, desk.dialogs], [[], []]);
  assert.match(
    desk.screen,
    /Pausing has been switched off by Dalbit IT.*as it is has been switched/,
  );

  await desk.chat([["Search", call("WebSearch", { query: "rain in Busan" })]], { approve: false });
  assert.deepEqual(
    desk.dialogs.map(({ tool_name }) => tool_name),
    ["WebSearch"],
  );
});

test("the company's rules outlast a mistake in the person's, and their own stops every send", async (t) => {
  const desk = await open(t, { [RULES]: ONLY_TO_US });
  desk.connectCrm();
  desk.write("~/garim/policy.yaml", "policies: [");
  const mail = (to) => call("mcp__crm__mail", { subject: to, to });
  await desk.chat([["Mail both", mail("a@elsewhere.example"), mail("b@ourco.example")]]);
  assert.equal(desk.sent.length, 1);

  fs.rmSync(desk.path("~/garim/policy.yaml"));
  desk.write(RULES, `${ONLY_TO_US}      - { check: only_too }\n`);
  await desk.chat([["Mail", mail("c@ourco.example")]]);
  assert.equal(desk.sent.length, 1);
  const { code, err } = await desk.tryGarim(["policy", "check"]);
  assert.equal(code, 1);
  assert.match(err, /etc.garim.policy\.yaml.*4/);
});

test("a policy is checked before it is put in force, and the status has its digest", async (t, written) => {
  const desk = await Desk.open(t, { install: null });
  const install = [...INSTALL, "--policy", "ours"];
  desk.write("ours/company.toml", 'words = ["bluefinch"]\npatterns = ["("]\n');
  assert.deepEqual([(await desk.tryGarim(install)).code, written()], [2, []]);

  desk.write("ours/company.toml", '\ufeffwords = ["bluefinch"]\r\n');
  await desk.garim(install);
  const { policy_digest } = await desk.status();
  assert.match(await desk.garim(["policy", "check", "ours"]), new RegExp(`: ${policy_digest}`));
  assert.doesNotMatch(await desk.garim(["mask"], "the bluefinch deal"), /bluefinch/);

  fs.chmodSync(COMPANY, 0o600);
  assert.deepEqual(codes((await desk.status()).problems), ["company-broken"]);
});

test("where the admin console takes the file's place, it says what to paste there", async (t) => {
  const desk = await Desk.open(t, { install: null });
  desk.write("~/.claude/remote-settings.json", '{"model": "opus"}');
  const { out, err } = await desk.tryGarim(INSTALL);
  assert.match(out + err, /admin console.*"managedSourcesBehavior":"merge"/);
  const { managed, problems } = await desk.status();
  assert.deepEqual([managed, codes(problems)], [false, ["managed-elsewhere"]]);
});

test("after it is removed, a person can still get the values back into their conversations", async (t) => {
  const desk = await open(t);
  await desk.chat([["Read it", desk.readList()]]);
  await desk.garim(UNINSTALL);
  await desk.garim(["uninstall", "--yes"]);
  await desk.chat([["Go on"]], { flags: ["--continue"] });
  assert(desk.model.conversation.includes(LIST.split("\n")[1]));
});

test("doctor names the setting that keeps a person's own bridge out", async (t) => {
  const desk = await Desk.open(t);
  desk.write(MANAGED, '{"blockedMarketplaces": [{"source": "skills-dir"}]}');
  await desk.chat([["See @list.csv"]]);
  assert.deepEqual([desk.model.received.includes(HARMLESS), desk.leaks], [false, []]);
  const { out } = await desk.tryGarim(["doctor"]);
  assert.match(out, /blockedMarketplaces[^]*garim install --machine/);
});
