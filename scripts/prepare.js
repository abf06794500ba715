// Installs what the tests need, unless it is there already.

import { existsSync, statSync } from "node:fs";
import { run, works } from "./shell.js";

/** Each program, and the Debian package that has it. */
const PROGRAMS = {
  cc: "build-essential",
  "dbus-daemon": "dbus",
  "dbus-send": "dbus",
  "gnome-keyring-daemon": "gnome-keyring",
  git: "git",
  ip: "iproute2",
};

const missing = Object.entries(PROGRAMS).filter(
  ([program]) => !works(["sh", "-c", `PATH=$PATH:/usr/sbin command -v ${program}`]),
);
if (process.platform === "linux" && missing.length > 0) {
  const packages = [...new Set(missing.map(([, name]) => name))];
  if (!works(["apt-get", "--version"])) {
    console.error(`Install your system's equivalent of: ${packages.join(", ")}`);
    process.exit(1);
  }
  const apt = [
    ...(process.getuid?.() === 0 ? [] : ["sudo"]),
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
    "-qq",
  ];
  run([...apt, "update"]);
  run([...apt, "install", "--no-install-recommends", ...packages]);
}

const stamp = "node_modules/.package-lock.json";
if (!existsSync(stamp) || statSync(stamp).mtimeMs < statSync("package-lock.json").mtimeMs) {
  run(["npm", "ci", "--no-audit", "--no-fund"]);
}
