// Runs a script on the product as a person would get it, cut off from this computer's network and
// environment.

import { readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build, RELEASE } from "./build.js";
import { run, works } from "./shell.js";

/**
 * What to put before a command so that it has no network but loopback, and leaves no process behind.
 * @returns {string[]}
 */
function isolation() {
  const spaces = ["--net", "--pid", "--fork", "--kill-child", "--mount-proc"];
  const user = process.getuid?.() === 0 ? [] : ["--map-current-user", "--keep-caps"];
  const loopback = ["sh", "-c", 'PATH=$PATH:/usr/sbin ip link set lo up && "$@"', "sh"];
  const prefix = ["unshare", ...user, ...spaces, ...loopback];
  if (works([...prefix, "true"])) return prefix;
  console.warn(
    "No network namespace can be made here. The client still gets only a fake key and a local model.",
  );
  return [];
}

/** @param {readonly string[]} nodeArguments */
export function runOutside(nodeArguments, profile = RELEASE) {
  // Only Linux has the means to test the window.
  const hasWindow = process.platform === "linux";
  rmSync(profile.installers, { recursive: true, force: true });
  build({ withInstaller: hasWindow, profile });
  const debs = hasWindow ? readdirSync(`${profile.installers}/deb`) : [];
  const deb = debs.find((name) => name.endsWith(".deb"));
  const isolated = isolation();
  run([...isolated, process.execPath, ...nodeArguments], {
    PATH: process.env.PATH,
    GARIM_ISOLATED: isolated.length > 0 ? "1" : undefined,
    GARIM_UNDER_TEST: resolve(profile.garim),
    GARIM_PACKAGE: deb && resolve(profile.installers, "deb", deb),
    TAURI_DRIVER: resolve("target/tools/bin/tauri-driver"),
  });
}

if (process.argv[1] === import.meta.filename) runOutside(process.argv.slice(2));
