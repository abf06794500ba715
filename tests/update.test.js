// The home of the first release, once updated, in the real client.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Desk, HARMLESS } from "./rig/desk.js";
import { call } from "./rig/model.js";

const RELEASE = fileURLToPath(
  new URL("../hook-bin/tests/releases/0.1.0-with-bridge", import.meta.url),
);

test("it masks a customer list, and its old tags restore", async (t) => {
  const desk = await Desk.open(t, { install: null });
  for (const entry of readdirSync(RELEASE, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const content = readFileSync(path);
    desk.write(
      `~/${relative(RELEASE, path).replaceAll("dot-", ".")}`,
      path.includes("garim.db") ? content : String(content).replaceAll("/home/me", desk.root),
    );
  }
  await desk.garim(["install", "--yes"]);
  const write = call("Write", {
    file_path: desk.path("old.txt"),
    content: desk.read("~/masked.txt"),
  });
  await desk.chat([["Sum up @list.csv", desk.readList(), write]]);
  assert.deepEqual([desk.leaks, desk.model.received.includes(HARMLESS)], [[], true]);
  assert.equal(desk.read("old.txt"), desk.read("~/list.txt"));
  assert.equal((await desk.status()).state, "working");
});
