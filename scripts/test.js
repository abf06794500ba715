// `npm test`: every test. `npm test -- tests/work.test.js` runs only those files, and
// `--release` runs them on the build that people get.

import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { DEBUG, RELEASE } from "./build.js";
import { runOutside } from "./outside.js";
import { prepareToTest } from "./prepare.js";
import { run } from "./shell.js";

const { values, positionals: chosen } = parseArgs({
  options: { release: { type: "boolean" } },
  allowPositionals: true,
});
const all = readdirSync("tests")
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `tests/${name}`);

prepareToTest();
if (chosen.length === 0)
  run(["cargo", "test", "--locked", "-p", "garim", "-p", "garim-names", "-p", "garim-pictures"]);
const runner = ["--test", "--test-concurrency=2", "--test-reporter=spec"];
runOutside([...runner, ...(chosen.length > 0 ? chosen : all)], values.release ? RELEASE : DEBUG);
