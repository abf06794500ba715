// Both installers for Windows, from a silent install to a silent uninstall. They change the computer
// that they run on, so scripts/wine-installers.sh runs this in a throwaway Wine prefix.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Desk, HARMLESS, ROW } from "../rig/desk.js";
import { until } from "../rig/home.js";
import { call } from "../rig/model.js";

const { APPDATA, INSTALLERS, LOCALAPPDATA, UPDATES, USERPROFILE, WINEPREFIX } = process.env;
assert(WINEPREFIX && INSTALLERS, "Run this with scripts/wine-installers.sh.");

const DATA = join(USERPROFILE, ".garim");
const SHORTCUT = "Microsoft/Windows/Start Menu/Programs/Garim.lnk";

function installer(folder, ending) {
  const name = readdirSync(folder).find((name) => name.endsWith(ending));
  return join(folder, name);
}

function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { stdio: "ignore" });
  assert.equal(status, 0, `${program} ${args.join(" ")} ${error ?? ""}`);
}

/** In the prefix's own profile, where Garim must find its data folder by itself. */
async function open(t) {
  for (const name of [".garim", ".claude"]) {
    rmSync(join(USERPROFILE, name), { recursive: true, force: true });
  }
  const desk = await Desk.open(t, { install: null });
  Object.assign(desk.env, { APPDATA, LOCALAPPDATA, USERPROFILE, HOME: USERPROFILE });
  delete desk.env.GARIM_HOME;
  return desk;
}

async function assertMasked(desk) {
  desk.model.requests = [];
  rmSync(desk.path("copy.txt"), { force: true });
  const copy = () => call("Write", { file_path: desk.path("copy.txt"), content: desk.seen.row });
  await desk.chat([["Copy from @list.csv", copy]]);
  assert.deepEqual([desk.read("copy.txt"), desk.leaks], [ROW, []]);
}

/** Starts a garim.exe that runs until the function that this returns has been called. */
async function keepRunning(desk, program) {
  const child = spawn(program, ["serve", "--port", "0"], { env: desk.env });
  await once(child.stdout, "data");
  return async () => {
    assert.equal(child.exitCode, null);
    child.kill();
    await once(child, "close");
  };
}

function assertUpdated(program) {
  assert(readFileSync(program).equals(readFileSync(join(UPDATES, "programs/garim.exe"))), program);
}

/** Claude Code still answers, and the tags from before still have their values. */
async function assertNothingIsLost(desk, maskedRow) {
  assert(existsSync(join(DATA, "garim.db")));
  assert.equal(await desk.garim(["restore"], maskedRow), ROW);
  desk.model.requests = [];
  await desk.chat([[`Is ${HARMLESS} still there?`]]);
  assert(desk.model.received.includes(HARMLESS));
}

test("setup.exe installs, updates and uninstalls for one person", async (t) => {
  const desk = await open(t);
  const folder = join(LOCALAPPDATA, "Programs/Garim");
  const program = join(folder, "garim.exe");
  run(installer(INSTALLERS, "-setup.exe"), "/S");
  assert(existsSync(join(folder, "garim-app.exe")) && existsSync(join(APPDATA, SHORTCUT)));
  assert.equal((await desk.run(program, ["install", "--yes"])).code, 0);
  await assertMasked(desk);
  const { row } = desk.seen;

  const copy = join(DATA, "bin/garim.exe");
  const running = [await keepRunning(desk, program), await keepRunning(desk, copy)];
  run(installer(UPDATES, "-setup.exe"), "/S");
  assert.equal((await desk.run(program, ["install", "--yes"])).code, 0);
  for (const path of [program, copy]) assertUpdated(path);
  for (const end of running) await end();
  await assertMasked(desk);

  run(join(folder, "uninstall.exe"), "/S");
  await until(() => !existsSync(folder) && !existsSync(join(APPDATA, SHORTCUT)));
  await assertMasked(desk);
  await assertNothingIsLost(desk, row);
});

test("the uninstaller erases the data only when it is told to", async (t) => {
  const desk = await open(t);
  const folder = join(LOCALAPPDATA, "Programs/Garim");
  run(installer(INSTALLERS, "-setup.exe"), "/S");
  assert.equal((await desk.run(join(folder, "garim.exe"), ["install", "--yes"])).code, 0);
  run(join(folder, "uninstall.exe"), "/S", "/DELETEAPPDATA");
  await until(() => !existsSync(folder));
  assert(!existsSync(DATA) && !existsSync(join(USERPROFILE, ".claude/skills/garim")));
});

test("the MSI installs with a policy, updates and uninstalls for every account", async (t) => {
  const desk = await open(t);
  const program = "C:\\Program Files\\Garim\\bin\\garim.exe";
  desk.write("정책/company.toml", 'locked = ["pause"]\r\n');
  const policy = `POLICY="${desk.path("정책")}\\"`;
  const msi = (...args) => {
    const options = { stdio: "ignore", windowsVerbatimArguments: true };
    assert.equal(spawnSync("msiexec", [...args, "/qn"], options).status, 0, args.join(" "));
  };
  msi("/i", installer(INSTALLERS, ".msi"), policy);
  await assertMasked(desk);
  const { row } = desk.seen;
  const { state, managed, locked } = await desk.status();
  assert.deepEqual([state, managed, locked], ["working", true, ["pause"]]);

  const end = await keepRunning(desk, program);
  msi("/i", installer(UPDATES, ".msi"));
  assertUpdated(program);
  await end();
  await assertMasked(desk);
  assert.deepEqual((await desk.status()).locked, ["pause"]);

  // Claude Code goes by the registry in place of the files, unless that merges them.
  const key = "HKLM\\SOFTWARE\\Policies\\ClaudeCode";
  const setPolicy = (value) =>
    run("reg", "add", key, "/f", "/v", "Settings", "/d", JSON.stringify(value));
  setPolicy({ cleanupPeriodDays: 40 });
  assert.equal((await desk.status()).problems[0].code, "managed-elsewhere");
  setPolicy({ cleanupPeriodDays: 40, managedSourcesBehavior: "merge" });
  await assertMasked(desk);
  run("reg", "delete", key, "/f");

  msi("/x", installer(UPDATES, ".msi"));
  assert(!existsSync(program) && !existsSync("C:\\Program Files\\ClaudeCode"));
  await assertNothingIsLost(desk, row);
});
