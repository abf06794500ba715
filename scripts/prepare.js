// Installs what a build or the tests need, unless it is there already.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { run, works } from "./shell.js";

const TO_BUILD = [
  "build-essential",
  "libayatana-appindicator3-dev",
  "libdbus-1-dev",
  "librsvg2-dev",
  "libwebkit2gtk-4.1-dev",
  "pkg-config",
];
const TO_TEST = [
  "dbus",
  "dunst",
  "faketime",
  "fonts-noto-cjk",
  "git",
  "gnome-keyring",
  "iproute2",
  "libreoffice-calc",
  "libreoffice-impress",
  "libreoffice-writer",
  "openbox",
  "openssl",
  "poppler-utils",
  "procps",
  "tesseract-ocr",
  "tesseract-ocr-chi-tra",
  "tesseract-ocr-kor",
  "trayer",
  "webkit2gtk-driver",
  "xdotool",
  "xvfb",
];

/** @param {readonly string[]} packages Debian's names. */
function installSystemPackages(packages) {
  if (process.platform !== "linux") return;
  if (!works(["apt-get", "--version"])) {
    console.warn(`This needs your system's equivalent of: ${packages.join(", ")}`);
    return;
  }
  /** @type {(name: string) => boolean} */
  const isMissing = (name) =>
    String(spawnSync("dpkg-query", ["-Wf", "${db:Status-Status}", name]).stdout) !== "installed";
  const missing = packages.filter(isMissing);
  if (missing.length === 0) return;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  run([...apt, "update"]);
  run([...apt, "install", "--no-install-recommends", ...missing]);
}

export function prepareToBuild() {
  installSystemPackages(TO_BUILD);
  const stamp = "node_modules/.package-lock.json";
  if (!existsSync(stamp) || statSync(stamp).mtimeMs < statSync("package-lock.json").mtimeMs) {
    // Windows cannot start npm's `.cmd` wrapper without a shell.
    const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];
    run([...npm, "ci", "--include=dev", "--no-audit", "--no-fund"]);
  }
}

export function prepareToTest() {
  installSystemPackages([...TO_BUILD, ...TO_TEST]);
  prepareToBuild();
  if (process.platform === "linux" && !existsSync("target/tools/bin/tauri-driver")) {
    const driver = ["tauri-driver", "--version", "~2.1"];
    run([
      "cargo",
      "install",
      "--quiet",
      "--locked",
      "--debug",
      "--root",
      "target/tools",
      ...driver,
    ]);
  }
}

if (process.argv[1] === import.meta.filename) prepareToTest();
