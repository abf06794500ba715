// `npm run fuzz -- [SECONDS] [TARGET…]`: libFuzzer on each target in turn, in a throwaway home.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import seeds from "../fuzz/seeds.json" with { type: "json" };
import { run } from "./shell.js";

const COVERAGE = ["level=4", "inline-8bit-counters", "pc-table", "trace-compares"];

const [seconds = "600", ...chosen] = process.argv.slice(2);
// With a target named, the flags do not reach build scripts.
const system = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
const flags = COVERAGE.map((flag) => `-Cllvm-args=-sanitizer-coverage-${flag}`);
run(["cargo", "build", "--locked", "-p", "garim-fuzz", "--profile", "fuzz", "--target", system], {
  ...process.env,
  RUSTFLAGS: ["-Cpasses=sancov-module", ...flags].join(" "),
});

for (const [target, inputs] of Object.entries(seeds)) {
  if (chosen.length > 0 && !chosen.includes(target)) continue;
  const corpus = `target/corpus/${target}`;
  mkdirSync(corpus, { recursive: true });
  inputs.forEach((input, at) => writeFileSync(`${corpus}/seed-${at}`, input));
  const home = mkdtempSync(join(tmpdir(), "garim-fuzz-"));
  const limits = [`-max_total_time=${seconds}`, "-timeout=25", "-max_len=2048", "-len_control=20"];
  run([`target/${system}/fuzz/${target}`, ...limits, `-artifact_prefix=${corpus}-`, corpus], {
    HOME: home,
    GARIM_HOME: join(home, "garim"),
    GARIM_KEY_STORE: "file",
  });
  rmSync(home, { recursive: true });
}
