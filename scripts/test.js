// `npm test`: every test. `npm test -- tests/work.test.js` runs only those files.

import { readdirSync } from "node:fs";
import { runOutside } from "./outside.js";
import { prepareToTest } from "./prepare.js";
import { run } from "./shell.js";

const chosen = process.argv.slice(2);
const all = readdirSync("tests")
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `tests/${name}`);

prepareToTest();
if (chosen.length === 0) run(["cargo", "test", "--locked"]);
const runner = ["--test", "--test-concurrency=2", "--test-reporter=spec"];
runOutside([...runner, ...(chosen.length > 0 ? chosen : all)]);
