// The window has every message in every language. `hook-bin/tests` checks the engine's catalogue.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** Each id, with the names of its arguments. */
function catalogue(folder) {
  const topics = readdirSync(new URL(`../${folder}`, import.meta.url));
  const text = topics.map((topic) => read(`${folder}/${topic}`)).join("\n");
  const entries = matches(text, /^([a-z].*(\n[ }].*)*)/gm);
  const names = (entry) => [...new Set(matches(entry, /\$(\w+)/g))].sort();
  return new Map(entries.map((entry) => [entry.split(" ")[0], names(entry)]));
}

const english = catalogue("ui/locales/en");
const engines = catalogue("hook-bin/locales/en");
const source = readdirSync(new URL("../ui/src", import.meta.url), { recursive: true })
  .filter((name) => /\.(ts|svelte)$/.test(name))
  .map((name) => read(`ui/src/${name}`))
  .join("\n");

test("every language has every message, with the same arguments", () => {
  for (const name of readdirSync(new URL("../hook-bin/locales", import.meta.url))) {
    assert.deepEqual(catalogue(`ui/locales/${name}`), english, name);
  }
});

test("every message that the window asks for exists", () => {
  const wanted = matches(source, /\b(?:t|tell)\(\s*"([a-z0-9-]+)"/g);
  const cases = (type) => matches(source.match(`export type ${type} = (.*);`)[1], /"(\w+)"/g);
  const families = {
    Kind: ["kind", "count", "label"],
    State: ["home", "headline"],
    Action: ["action"],
    Outcome: ["outcome"],
    Approver: ["approver"],
    Level: ["form", "whatif"],
    Purpose: ["approval", "history"],
    KeyPlace: ["key"],
    Scope: ["scope"],
    Treatment: ["fate"],
    RuleList: ["then"],
    Subject: ["subject"],
    Starter: ["starter"],
  };
  for (const [type, prefixes] of Object.entries(families)) {
    for (const name of cases(type).map((name) => name.replaceAll("_", "-"))) {
      wanted.push(...prefixes.map((prefix) => `${prefix}-${name}`));
    }
  }
  assert(wanted.length > 100);
  assert.deepEqual(
    wanted.filter((id) => !english.has(id) && !engines.has(id)),
    [],
  );
});

test("every message is used", () => {
  const isUsed = (id) =>
    engines.has(id) ||
    source.includes(`"${id.replace(/-wrong$/, "")}"`) ||
    source.includes(`\`${id.split("-")[0]}-\${`);
  assert.deepEqual(
    [...english.keys()].filter((id) => !isUsed(id)),
    [],
  );
});

test("no message that the window can show names a command", () => {
  const onlyInATerminal = ["help.ftl", "model.ftl", "screen.ftl"];
  const onlyThere =
    /^(allow-empty|hide-empty|plan-backup|doctor-fixes|state-|status-repairable|machine-(advice|done|warning-remove))/;
  const topics = readdirSync(new URL("../hook-bin/locales/en", import.meta.url));
  const text = topics
    .filter((topic) => !onlyInATerminal.includes(topic))
    .map((topic) => read(`hook-bin/locales/en/${topic}`))
    .join("\n");
  const ids = matches(text, /^([a-z].*(\n[ }].*)*)/gm)
    .filter((entry) => entry.includes("`garim "))
    .map((entry) => entry.split(" ")[0]);
  assert.deepEqual(
    ids.filter((id) => !english.has(id) && !onlyThere.test(id)),
    [],
  );
});
