// When a part is missing or broken, nothing leaks and the person is told.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { client, Desk, HARMLESS, LIST, ROW } from "./rig/desk.js";
import { call } from "./rig/model.js";

test("the client finds nothing wrong with the bridge", async (t) => {
  const desk = await Desk.open(t);
  const { out } = await desk.run(client, [
    "plugin",
    "validate",
    desk.path("~/.claude/skills/garim"),
  ]);
  assert.match(out, /Validation passed/);
  assert.doesNotMatch(out, /error TS|without \.catch: (?!classic)/);
});

test("with the program gone, the person is told in their language", async (t) => {
  const desk = await Desk.open(t, { install: null });
  desk.write("~/garim/config.toml", 'language = "ko"');
  await desk.garim(["install", "--yes"]);
  rmSync(desk.path("~/garim/bin/garim"));
  await desk.chat([[`Note ${ROW}`]]);
  assert.match(desk.screen, /Garim을 열어 복구/);
  assert.deepEqual(desk.model.requests, []);
});

test("with the program gone in the middle of a call, its result is withheld", async (t) => {
  const desk = await Desk.open(t);
  const program = desk.path("~/garim/bin/garim");
  await desk.chat([
    ["Look", call("Bash", { command: `rm "${program}"; cat list.csv` })],
    () => desk.garim(["install", "--yes"]),
    ["Go on"],
  ]);
  assert.match(desk.screen, /Open Garim to repair it/);
  assert.match(desk.model.conversation, /it was withheld/);
  assert.deepEqual(desk.leaks, []);
});

test("with the program gone before a call, no tag is written", async (t) => {
  const desk = await Desk.open(t);
  const write = () => {
    rmSync(desk.path("~/garim/bin/garim"));
    return call("Write", { file_path: desk.path("copy.txt"), content: desk.seen.row });
  };
  await desk.chat([["Copy", desk.readList(), write]]);
  assert.equal(desk.read("copy.txt"), undefined);
  assert.match(desk.screen, /Open Garim to repair it/);
});

test("with hooks only, the client accepts a withheld result from each tool", async (t) => {
  const desk = await Desk.open(t, { install: ["--hooks-only"] });
  desk.connectCrm();
  const cell = { cell_type: "code", source: ROW, metadata: {}, outputs: [] };
  const notebook = desk.write(
    "a.ipynb",
    JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4 }),
  );
  desk.write(`mail/${ROW}`, "");
  const calls = [
    desk.readList(),
    call("Read", { file_path: notebook }),
    call("Bash", { command: "cat list.csv" }),
    call("Grep", { pattern: "K42", output_mode: "content" }),
    call("Glob", { pattern: "mail/*" }),
    call("mcp__crm__find"),
  ];
  const afterTheFault = () => {
    for (const end of ["", "-wal", "-shm"])
      rmSync(desk.path(`~/garim/garim.db${end}`), { force: true });
    desk.write("~/garim/garim.db/a folder in the way", "");
    return calls[0];
  };
  await desk.chat([["Look", afterTheFault, ...calls.slice(1)]]);
  const results = JSON.parse(desk.model.conversation)
    .flatMap(({ content }) => content)
    .filter(({ type }) => type === "tool_result");
  assert.deepEqual(
    results.map((result) => JSON.stringify(result).includes("it was withheld")),
    calls.map(() => true),
  );
  assert(!desk.model.conversation.includes("5550-8642"));
});

const LAYERS = { "the bridge": [], "hooks only": ["--hooks-only"] };
const canMount = process.env.GARIM_ISOLATED === "1";

/** Puts the data folder on a small disk of its own. */
async function onItsOwnDisk(desk) {
  const folder = desk.env.GARIM_HOME;
  const shell = async (script) =>
    assert.equal((await desk.run("sh", ["-ec", script, folder])).err, "");
  await shell(
    'mv "$0" "$0.old"; mkdir "$0"; mount -t tmpfs -o size=256m none "$0"; cp -a "$0.old/." "$0"',
  );
  desk.atTheEnd(() => spawnSync("umount", ["--lazy", folder]));
  return shell;
}

/** Has the program do this in place of answering, for the events that hold the list. */
function impair(desk, script) {
  const program = desk.path("~/garim/bin/garim");
  renameSync(program, `${program}.real`);
  const wrapper = `#!/bin/sh
    [ "$1" = bridge ] && while IFS= read -r event; do
      case $event in *${HARMLESS}*) ${script};; esac
      printf '%s\\n' "$event" | "$0.real" bridge
    done
    event=$(cat)
    case $event in *${HARMLESS}*) ${script};; esac
    printf %s "$event" | exec "$0.real" "$@"`;
  writeFileSync(program, wrapper, { mode: 0o700 });
  return () => renameSync(`${program}.real`, program);
}

/** Each sets a fault up, and returns the way to mend it. */
const FAULTS = {
  "a program that goes missing after a tool has run"(desk) {
    impair(desk, 'rm "$0"; exit 127');
    return () => desk.garim(["doctor", "--fix", "--yes"]);
  },
  "a program that is killed as it answers": (desk) =>
    impair(desk, `printf '{"hookSpec'; kill -9 $$`),
  "a program that hangs"(desk) {
    const settings = "~/.claude/settings.json";
    const bridge = "~/.claude/skills/garim/hooks/child.ts";
    // The same deadlines, but shorter.
    desk.write(settings, desk.read(settings).replaceAll('"timeout": 60', '"timeout": 3'));
    if (desk.read(bridge)) desk.write(bridge, desk.read(bridge).replace("30_000", "3_000"));
    return impair(desk, "exec sleep 60");
  },
  "a damaged database"(desk) {
    const saved = readFileSync(desk.path("~/garim/garim.db"));
    desk.write("~/garim/garim.db", Buffer.concat([Buffer.from("damaged"), saved]));
    for (const end of ["-wal", "-shm"])
      rmSync(desk.path(`~/garim/garim.db${end}`), { force: true });
    return () => desk.garim(["mask"], "010-5550-1111");
  },
  "a damaged config"(desk) {
    desk.write("~/garim/config.toml", "\0\0\0\0");
    return () => desk.garim(["doctor", "--fix", "--yes"]);
  },
  ...(canMount && {
    async "a full disk"(desk) {
      const shell = await onItsOwnDisk(desk);
      await shell('cat /dev/zero > "$0/filler" 2>/dev/null || true');
      return () => shell('rm "$0/filler"');
    },
    async "a read-only data folder"(desk) {
      const shell = await onItsOwnDisk(desk);
      await shell('mount -o remount,bind,ro "$0"');
      return () => shell('mount -o remount,bind,rw "$0"');
    },
  }),
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  for (const [layers, install] of Object.entries(LAYERS)) {
    test(`${fault}, with ${layers}: nothing leaks, then or later, and nothing is lost`, async (t) => {
      const desk = await Desk.open(t, { install });
      const earlier = await desk.garim(["mask"], "010-5550-1111");
      const mend = await cause(desk);
      await desk.chat([
        ["Look", desk.readList(), call("Bash", { command: "cat list.csv; exit 3" })],
      ]);
      assert.match(desk.screen, /Garim|garim/);
      const isOnDisk = /disk|folder/.test(fault);
      if (isOnDisk) assert.equal((await desk.status()).state, "needs_repair");
      await mend();
      if (isOnDisk) assert.deepEqual((await desk.status()).problems, []);
      await desk.chat([["Go on"]], { flags: ["--continue"] });
      assert.deepEqual(desk.leaks, []);

      desk.model.requests = [];
      const copy = () =>
        call("Write", { file_path: desk.path("copy.txt"), content: `${desk.seen.row} ${earlier}` });
      await desk.chat([["Copy", desk.readList(), copy]]);
      assert.deepEqual([desk.read("copy.txt"), desk.leaks], [`${ROW} 010-5550-1111`, []]);
    });
  }
}

for (const [layers, install] of Object.entries(LAYERS)) {
  test(`a byte order mark and half an emoji do not stop the work, with ${layers}`, async (t) => {
    const desk = await Desk.open(t, { install });
    desk.write("list.csv", `\uFEFF${LIST}`);
    const copy = () =>
      call("Write", { file_path: desk.path("copy.txt"), content: `${desk.seen.row} \uD83D` });
    await desk.chat([["\uFEFFCopy \uD83D", desk.readList(), copy]]);
    assert.deepEqual([desk.read("copy.txt"), desk.leaks], [`${ROW} \uFFFD`, []]);
  });
}
