// "What would happen?" beside what the real client does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk, PHONE } from "./rig/desk.js";
import { call } from "./rig/model.js";

const MODES = ["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"];
const FILES = [".env", "a.txt", "old.txt", "vault/k.txt", "x/vault/k.txt", "~/out/a.txt"];
const ODD_FILES = ["[대외비] 급여/a.txt", "!중요/a.txt", "[초안] a/a.txt", "!메모/a.txt"];
const USER = "~/.claude/settings.json";

const RESTRICTED = [
  "Bash(make *)",
  "Read(.env)",
  "Read(./vault/**)",
  "Edit(docs/**)",
  "mcp__crm__m*",
];
const ON_RESTRICTED = [
  ...["Bash make", "Bash pwd && make all", "Bash /usr/bin/make", "Bash cat .env", "Read .env"],
  ...["Read x/vault/k.txt", "Write vault/new", "Write x/docs/new", "Write new", "mcp__crm__mail"],
  "Bash echo $(make)",
  "Bash ls vault",
];

/** Each has its settings files, and the actions to try in each mode. */
const CASES = {
  "no rules": [
    {},
    ...["Read a.txt", "Read ~/out/a.txt", "Write new", "Write ~/out/new", "Write .git/new"],
    ...["Bash ls -la | wc -l", "Bash cat ~/out/a.txt", "Bash mkdir -p b/c", "Bash rm old.txt"],
    ...["Bash git commit -m 'a b'", "Bash make", "Bash grep -r x .", "WebSearch garim"],
    "mcp__crm__find",
  ],
  "rules that allow": [
    {
      [USER]: { allow: ["Bash(make *)", "Bash(python3 *)", "Read(~/out/**)", "mcp__crm__find"] },
      ".claude/settings.json": { allow: ["Edit(docs/**)", "Write(x/**)", "Edit(/*.md)"] },
      ".claude/settings.local.json": {
        allow: ["Bash(git commit:*)", "WebFetch(domain:127.0.0.1)"],
      },
    },
    ...["Bash make all", "Bash maker", "Bash make && npm test", "Bash python3 none.py"],
    ...["Bash git commit -m x", "Read ~/out/a.txt", "Write docs/new", "Write x/docs/new"],
    ...["Write NEW.MD", "mcp__crm__find", "mcp__crm__mail", "WebFetch"],
  ],
  "rules that allow whole tools": [
    { [USER]: { allow: ["Bash(*)", "Edit", "mcp__*", "WebSearch"] } },
    ...["Bash make", "Bash touch .git/new", "Write new", "mcp__crm__find", "WebSearch garim"],
  ],
  "rules that ask": [{ [USER]: { allow: ["Bash(make)"], ask: RESTRICTED } }, ...ON_RESTRICTED],
  "rules that deny": [
    { [USER]: { ask: ["Bash(make)"] }, ".claude/settings.json": { deny: RESTRICTED } },
    ...ON_RESTRICTED,
  ],
  "other settings": [
    {
      [USER]: {
        disableBypassPermissionsMode: "disable",
        blockWritesOutsideWorkingDirectories: true,
      },
      ".claude/settings.json": { defaultMode: "misspelt", deny: ["Read(a.txt)"] },
      ".claude/settings.local.json": { additionalDirectories: ["../out"] },
    },
    ...["Read a.txt", "Read ~/out/a.txt", "Write ~/out/new", "Write ~/new", "Bash make"],
  ],
  "folders whose names look like patterns": [
    {
      [USER]: {
        deny: [
          "Read([[]대외비] 급여/**)",
          "Read(**/!중요/**)",
          "Read([초안] a/**)",
          "Read(!메모/**)",
          "Read(vault/**)",
        ],
      },
    },
    ...ODD_FILES.map((file) => `Read ${file}`),
    "Read vault",
  ],
  "Garim's guards": [
    { [USER]: { allow: ["mcp__crm", "Bash(git *)"], deny: ["Bash(git push *)"] } },
    ...["mcp__crm__mail to: sam@example.com", "Bash git reset --hard", "Bash git push --force"],
    "Bash git gc",
  ],
};

function asCall(desk, tool, target) {
  const inputs = {
    Bash: { command: target },
    Read: { file_path: desk.path(target) },
    Write: { file_path: desk.path(target), content: "new" },
    WebFetch: { url: target, prompt: "Summarise" },
    WebSearch: { query: target },
  };
  return call(tool, inputs[tool] ?? { to: "sam@example.com" });
}

function outcomeOf(desk, { id }) {
  const blocks = desk.events.flatMap(({ message }) => message?.content ?? []);
  const result = JSON.stringify(blocks.find((block) => block.tool_use_id === id).content);
  const denials = desk.events.flatMap((event) => event.permission_denials ?? []);
  if (desk.dialogs.some(({ tool_use_id }) => tool_use_id === id)) return "asks";
  if (result.includes("classifier")) return "classifier";
  const isDenied = denials.some(({ tool_use_id }) => tool_use_id === id);
  assert.doesNotMatch(result, /InputValidationError/);
  return isDenied || /No such tool|denied|is disabled|Garim stopped/.test(result)
    ? "refused"
    : "runs";
}

async function compare(t, name, mode) {
  const [files, ...actions] = CASES[name];
  const desk = await Desk.open(t, { install: null });
  // Lets root use bypassPermissions.
  desk.env.IS_SANDBOX = "1";
  desk.flags = [];
  desk.model.objects = true;
  desk.connectCrm();
  desk.trustTheProject();
  for (const file of [...FILES, ...ODD_FILES]) desk.write(file, "x\n");
  for (const [file, permissions] of Object.entries(files)) {
    desk.write(file, JSON.stringify({ permissions, skipWebFetchPreflight: true }));
  }
  if (name.includes("Garim")) await desk.garim(["install", "--yes"]);

  const trials = [];
  for (const action of actions) {
    const [tool, ...words] = action.split(" ");
    const target = tool === "WebFetch" ? desk.env.ANTHROPIC_BASE_URL : words.join(" ");
    const said = JSON.parse(await desk.garim(["what-if", "--json", "--mode", mode, tool, target]));
    trials.push({ action, said, made: asCall(desk, tool, target) });
  }
  // After three objections in a row, the client stops asking the classifier.
  const atOnce = ["plan", "auto"].includes(mode) ? 2 : trials.length;
  for (let at = 0; at < trials.length; at += atOnce) {
    const calls = trials.slice(at, at + atOnce).map(({ made }) => made);
    await desk.chat([["Go on", ...calls]], { mode, approve: false });
  }
  return trials.map(({ action, said, made }) => ({
    mode,
    action,
    ...said,
    is: outcomeOf(desk, made),
  }));
}

for (const name of Object.keys(CASES)) {
  test(`what-if agrees with the client: ${name}`, async (t) => {
    const all = [];
    for (const mode of MODES) all.push(...(await compare(t, name, mode)));
    assert.deepEqual(
      all.filter(({ outcomes, is }) => !outcomes.includes(is)),
      [],
    );
    const sure = all.filter(({ outcomes }) => outcomes.length === 1).length;
    t.diagnostic(`${all.length} combinations, ${sure} with one certain answer`);
    assert(sure > all.length * 0.75);
  });
}

const WITH_A_VALUE = [
  ...["Bash touch §", "Bash python3 -V §", "Bash cat §.txt", "Read §.txt", "Read ~/out/§.txt"],
  ...["Write §.new", "Write ~/out/§.new", "Write .git/§.new"],
];
const NAMING_IT = [
  "Bash(touch 010-*)",
  "Bash(python3 -V 010-*)",
  "Read(010-*)",
  "Edit(010-*)",
  "Edit(~/out/010-*)",
];
const STRICTER = ["runs", "classifier", "asks", "refused"];

/** What becomes of each action: with the value and no Garim, or with its tag. */
async function outcomes(t, permissions, mode, hasGarim, isManaged) {
  const desk = await Desk.open(t, { install: null });
  Object.assign(desk, { flags: [], env: { ...desk.env, IS_SANDBOX: "1" } });
  if (isManaged) desk.manage();
  desk.model.objects = true;
  for (const name of [`${PHONE}.txt`, `~/out/${PHONE}.txt`]) desk.write(name, "x\n");
  desk.write(USER, JSON.stringify({ permissions }));
  if (hasGarim) await desk.garim(["install", "--yes"]);
  const value = hasGarim ? await desk.garim(["mask"], PHONE) : PHONE;
  const calls = WITH_A_VALUE.map((action) => action.replace("§", value).match(/(\w+) (.*)/)).map(
    ([, tool, target]) => asCall(desk, tool, target),
  );
  const atOnce = ["plan", "auto"].includes(mode) ? 2 : calls.length;
  for (let at = 0; at < calls.length; at += atOnce) {
    await desk.chat([["Go on", ...calls.slice(at, at + atOnce)]], { mode, approve: false });
  }
  if (hasGarim) assert.deepEqual(desk.leaks, []);
  return calls.map((made) => outcomeOf(desk, made));
}

for (const list of ["none", "allow", "ask", "deny"]) {
  test(`a tag loosens no mode and no rule: ${list}`, async (t) => {
    const looser = [];
    for (const mode of MODES) {
      const rules = list === "none" ? {} : { [list]: NAMING_IT };
      const [bare, own, managed] = await Promise.all([
        outcomes(t, rules, mode, false),
        outcomes(t, rules, mode, true),
        outcomes(t, rules, mode, true, true),
      ]);
      for (const [name, tagged] of Object.entries({ own, managed })) {
        for (const [at, action] of WITH_A_VALUE.entries()) {
          const line = `${name} ${mode} ${action}: ${bare[at]}, with a tag ${tagged[at]}`;
          if (bare[at] !== tagged[at]) t.diagnostic(line);
          if (STRICTER.indexOf(tagged[at]) < STRICTER.indexOf(bare[at])) looser.push(line);
        }
      }
    }
    assert.deepEqual(looser, []);
  });
}
