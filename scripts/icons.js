// Makes every icon in icons/ from garim.svg. A tray icon differs by its sign, not by colour alone.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { run, tool } from "./shell.js";

const WORK = "target/icons";
const source = readFileSync("icons/garim.svg", "utf8");
const dots = /<g .*<\/g>/.exec(source)?.[0] ?? "";

/** @type {(path: string) => string} */
const line = (path) =>
  `<path d="${path}" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>`;

/** @type {Record<string, [colour: string, sign: string]>} */
const TRAY = {
  working: ["#178049", line("M23 33l7 7 11-15")],
  installed: ["#3f4fc9", dots],
  off: ["#6b7080", ""],
  paused: ["#6b7080", line("M27 24v16M37 24v16")],
  basic: ["#b36200", line("M25 32h14")],
  repair: ["#c62f2f", line("M32 20v14M32 44v.1")],
};

mkdirSync(WORK, { recursive: true });
run([...tool("@tauri-apps/cli", "tauri.js"), "icon", "icons/garim.svg", "--output", WORK]);
for (const name of ["32x32.png", "128x128.png", "128x128@2x.png", "icon.icns", "icon.ico"]) {
  copyFileSync(`${WORK}/${name}`, `icons/${name}`);
}
for (const [name, [colour, sign]] of Object.entries(TRAY)) {
  writeFileSync(`${WORK}/tray.svg`, source.replace("#3f4fc9", colour).replace(dots, sign));
  run([
    ...tool("@tauri-apps/cli", "tauri.js"),
    "icon",
    `${WORK}/tray.svg`,
    "--output",
    WORK,
    "--png",
    "64",
  ]);
  copyFileSync(`${WORK}/64x64.png`, `icons/tray/${name}.png`);
}
