// A computer of its own, for an install for every account. It is a private mount namespace, in which
// whatever is written to the system's folders lands in memory.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as nodeTest } from "node:test";
import { fileURLToPath } from "node:url";

const SYSTEM = ["/etc", "/opt", "/usr/local"];
const PRIVATE = ["--mount", "--propagation", "private"];

const namespace = () => fs.readlinkSync("/proc/self/ns/mnt");

function isInside() {
  const outer = process.env.GARIM_OUTER_MOUNTS;
  if (outer === undefined || outer === namespace()) return false;
  return !fs.readFileSync("/proc/self/mountinfo", "utf8").includes(" shared:");
}

/** Lays a layer over each of the system's folders. Returns what lists the files written to them. */
function mountLayers() {
  assert(isInside());
  const layers = fs.mkdtempSync(join(tmpdir(), "garim-layers-"));
  process.on("exit", () => {
    execFileSync("umount", ["--no-mtab", "--lazy", layers]);
    fs.rmdirSync(layers);
  });
  const mount = (...args) => execFileSync("mount", ["--no-mtab", ...args]);
  mount("-t", "tmpfs", "tmpfs", layers);
  for (const folder of SYSTEM) {
    const [upper, work] = ["upper", "work"].map((layer) => join(layers, layer, folder));
    for (const path of [upper, work]) fs.mkdirSync(path, { recursive: true });
    const options = `lowerdir=${folder},upperdir=${upper},workdir=${work}`;
    mount("-t", "overlay", "-o", options, "overlay", folder);
  }
  for (const folder of ["/etc/claude-code", "/etc/garim", "/opt/garim"]) {
    fs.rmSync(folder, { recursive: true, force: true });
  }
  const upper = join(layers, "upper");
  return () =>
    fs
      .readdirSync(upper, { recursive: true })
      .filter((name) => !fs.lstatSync(join(upper, name)).isCharacterDevice())
      .map((name) => `/${name}`)
      .filter((path) => ![...SYSTEM, "/usr", "/usr/local/bin"].includes(path))
      .sort();
}

/**
 * Returns a `test` for the file at this URL. Each test runs that file again, alone and inside a new
 * namespace, and only there does its body run. The body is given what lists the files written.
 */
export function testsOnAComputer(file) {
  const canRun = process.platform === "linux" && process.getuid() === 0;
  const skip = !(canRun && spawnSync("unshare", [...PRIVATE, "true"]).status === 0);
  return (name, body) => {
    if (!skip && isInside()) {
      if (name === process.env.GARIM_THE_TEST) nodeTest(name, (t) => body(t, mountLayers()));
      return;
    }
    nodeTest(name, { skip: skip && "It needs root and a mount namespace." }, () => {
      const env = { ...process.env, GARIM_OUTER_MOUNTS: namespace(), GARIM_THE_TEST: name };
      delete env.NODE_TEST_CONTEXT;
      const command = [...PRIVATE, process.execPath, "--test-reporter=tap", fileURLToPath(file)];
      const { status, stdout, stderr } = spawnSync("unshare", command, { env, encoding: "utf8" });
      assert(status === 0 && stdout.includes("# pass 1"), stdout + stderr);
    });
  };
}
