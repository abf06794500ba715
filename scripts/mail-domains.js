// Writes hook-bin/data/mail-domains.txt anew, from the latest release of npm's email-providers.
// Usage: node scripts/mail-domains.js. Needs tar.

import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { run } from "./shell.js";

const FOLDER = "target/mail-domains";
/** Providers in Korea, Hong Kong and Taiwan that the package lacks. This list is model-written. */
const REGIONAL = `kakao.com korea.com dreamwiz.com empas.com paran.com chol.com netvigator.com
  biznetvigator.com hkbn.net i-cable.com yahoo.com.hk live.hk msa.hinet.net pchome.com.tw kimo.com
  seed.net.tw so-net.net.tw yam.com yahoo.com.tw hotmail.com.tw live.com.tw 126.com 163.com foxmail.com`;

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
run(["npm", "pack", "--silent", "--pack-destination", FOLDER, "email-providers"]);
const [archive = ""] = readdirSync(FOLDER);
run(["tar", "xzf", join(FOLDER, archive), "-C", FOLDER]);

/** @param {string} name */
const read = (name) => readFileSync(join(FOLDER, "package", name), "utf8");
/** @type {string[]} */
const listed = JSON.parse(read("all.json"));
const domains = new Set([...listed, ...REGIONAL.split(/\s+/)]);
const credit = `Written by scripts/mail-domains.js from ${archive}, under this licence:\n\n${read("license.md")}`;
const lines = [
  ...credit
    .trim()
    .split("\n")
    .map((line) => `# ${line}`.trim()),
  // Manuals use the reserved domains for a company's own.
  ...[...domains].filter((domain) => !domain.startsWith("example.")).sort(),
];
writeFileSync("hook-bin/data/mail-domains.txt", `${lines.join("\n")}\n`);
