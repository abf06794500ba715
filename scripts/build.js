// Builds the desktop app, with the `garim` binary inside it.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { run, tool } from "./shell.js";

const EXE = process.platform === "win32" ? ".exe" : "";
export const APP = `target/app/garim-app${EXE}`;

/** @typedef {{ garim: string, installers: string, cargo: string[], tauri: string[] }} Profile */

/** @type {Profile} */
export const RELEASE = {
  garim: `target/release/garim${EXE}`,
  installers: "target/app/bundle",
  cargo: ["--release"],
  tauri: ["--", "--locked", "--profile", "app"],
};

/**
 * Shares most of its work with `cargo test`, which saves twenty minutes on two cores.
 * @type {Profile}
 */
export const DEBUG = {
  garim: `target/debug/garim${EXE}`,
  installers: "target/debug/bundle",
  cargo: [],
  tauri: ["--debug", "--", "--locked"],
};

/** @type {Record<string, string>} */
const INSTALLER = { darwin: "dmg", linux: "deb" };

/** @param {{ withInstaller: boolean, profile?: Profile }} wanted */
export function build({ withInstaller, profile = RELEASE }) {
  run([...tool("vite", "bin/vite.js"), "build", "ui", "--logLevel", "warn"]);
  // A plain Windows lacks Visual C++'s runtime. Tauri sees to that for the app, but not for `garim`.
  const flags = process.platform === "win32" && { RUSTFLAGS: "-Ctarget-feature=+crt-static" };
  run(["cargo", "build", "--locked", ...profile.cargo], { ...process.env, ...flags });
  // Tauri looks for a sidecar under the name of the system that it is for.
  const system = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
  mkdirSync("target/sidecar", { recursive: true });
  copyFileSync(profile.garim, `target/sidecar/garim-${system}${EXE}`);
  run([
    ...tool("@tauri-apps/cli", "tauri.js"),
    ...["build", "--config", "src-tauri/sidecar.conf.json"],
    ...(withInstaller ? ["--bundles", INSTALLER[process.platform] ?? "deb"] : ["--no-bundle"]),
    ...profile.tauri,
  ]);
}
