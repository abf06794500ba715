// `npm test`: every test. `npm test -- tests/work.test.js` runs only those files.

import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import "./prepare.js";
import { run, works } from "./shell.js";

/**
 * What to put before a command so that it has no network but loopback, and leaves no process behind.
 * @returns {string[]}
 */
function isolation() {
  const spaces = ["--net", "--pid", "--fork", "--kill-child", "--mount-proc"];
  const user = process.getuid?.() === 0 ? [] : ["--map-current-user", "--keep-caps"];
  const prefix = [
    "unshare",
    ...user,
    ...spaces,
    "sh",
    "-c",
    'PATH=$PATH:/usr/sbin ip link set lo up && "$@"',
    "sh",
  ];
  if (works([...prefix, "true"])) return prefix;
  console.warn(
    "No network namespace can be made here. The client still gets only a fake key and a local model.",
  );
  return [];
}

const chosen = process.argv.slice(2);
const all = readdirSync("tests")
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `tests/${name}`);

if (chosen.length === 0) run(["cargo", "test", "--locked"]);
// The tests from outside use what a person would get.
run([
  "cargo",
  "install",
  "--quiet",
  "--locked",
  "--force",
  "--path",
  "hook-bin",
  "--root",
  "target/installed",
]);
const node = [process.execPath, "--test", "--test-concurrency=2", "--test-reporter=spec"];
run([...isolation(), ...node, ...(chosen.length > 0 ? chosen : all)], {
  PATH: process.env.PATH,
  GARIM_UNDER_TEST: resolve("target/installed/bin/garim"),
});
