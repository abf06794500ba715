// `npm run bench:step`: one Read of 4 KB with three values in the real client, with and without Garim.

import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Desk, ROW } from "../rig/desk.js";
import { call } from "../rig/model.js";
import { Session } from "../rig/session.js";

const [ROUNDS, STEPS] = [7, 30];
const TEXT = `${ROW}\n${"The order was packed and sent on time, as agreed.\n".repeat(80)}`;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const install = (desk) => desk.garim(["install", "--yes"]);

const IDLE_BRIDGE = "a bridge that does nothing";

/** A plugin that hears all that the real bridge does, and only hands it on. */
function passingEachEventOn() {
  const folder = new URL("../../hook-bin/bridge/hooks/", import.meta.url);
  const source = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const hooks = [...source.join("").matchAll(/\bon\("([\w.]+)"/g)].map(([, event]) =>
    event === "turn.step"
      ? `on("${event}", async function* (_, e, next) { yield* next(e); });`
      : `on("${event}", (_, e, next) => next(e));`,
  );
  return `export const register = (on) => {\n${hooks.join("\n")}\n};\n`;
}

/** Stands in for `garim`, and so shows what the exchanges alone cost. */
const INSTANT_CHILD = `
  const delivery = { kind: "as_written", runner: "claude_code" };
  require("node:readline").createInterface({ input: process.stdin }).on("line", (event) => {
    const isACall = event.includes('"bridge.call"');
    console.log(JSON.stringify(isACall ? { checked: true, delivery } : { checked: true }));
  });`;

const SETUPS = {
  "three hooks that do nothing": (desk) => {
    const hook = [{ hooks: [{ type: "command", command: "/bin/true", args: [] }] }];
    desk.write(
      "~/.claude/settings.json",
      JSON.stringify({ hooks: { PreToolUse: hook, PostToolUse: hook, PostToolBatch: hook } }),
    );
  },
  "no hooks": () => {},
  [IDLE_BRIDGE]: async (desk) => {
    await install(desk);
    desk.write("~/.claude/settings.json", "{}");
    desk.write("~/.claude/skills/garim/hooks/register.ts", passingEachEventOn());
  },
  "Garim's bridge with a child that answers at once": async (desk) => {
    await install(desk);
    const path = "~/.claude/skills/garim/hooks/child.ts";
    const argv = JSON.stringify([process.execPath, "-e", INSTANT_CHILD]);
    desk.write(path, desk.read(path).replace('[installed.binary, "bridge"]', argv));
  },
  Garim: install,
  "Garim with a keychain": (desk) => new Session(desk).logIn("password").then(() => install(desk)),
};

/** The milliseconds from each request to the next. */
async function steps(desk, count) {
  const times = [];
  const step = (_, at) => {
    const read = call("Read", { file_path: desk.write(`${at}.txt`, TEXT) });
    return () => {
      times.push(performance.now());
      return read;
    };
  };
  await desk.chat([["Read them", ...Array.from({ length: count }, step)]]);
  desk.model.requests = [];
  return times.slice(1).map((time, at) => time - times[at]);
}

test("a step", async (t) => {
  const desks = [];
  for (const [name, setUp] of Object.entries(SETUPS)) {
    const desk = await Desk.open(t, { install: null });
    await setUp(desk);
    desks.push({ name, desk, times: [] });
  }
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { desk, times } of desks) times.push(...(await steps(desk, STEPS)));
  }
  const yardsticks = [desks[0], desks.find(({ name }) => name === IDLE_BRIDGE)];
  for (const { name, times } of desks) {
    const ratios = yardsticks.map(
      (other) => `${(median(times) / median(other.times)).toFixed(2)} times ${other.name}`,
    );
    console.log(`${name}: ${median(times).toFixed(1)} ms, ${ratios.join(", ")}`);
  }
});

test("the held child's memory", async (t) => {
  const desk = await Desk.open(t);
  const child = desk.start(`${desk.env.GARIM_HOME}/bin/garim`, ["bridge"]);
  const [, garim_bridge] = desk
    .read("~/.claude/skills/garim/hooks/installed.ts")
    .match(/"build": "(.*)"/);
  const ask = (event) => {
    child.stdin.write(
      `${JSON.stringify({ ...event, garim_bridge, session_id: "one", tool_name: "Read" })}\n`,
    );
    return new Promise((done) => child.stdout.once("data", done));
  };
  for (let at = 1; at <= 1000; at += 1) {
    const tool_use_id = String(at);
    await ask({ hook_event_name: "bridge.call", tool_use_id, tool_input: {} });
    await ask({
      hook_event_name: "PostToolUse",
      tool_use_id,
      tool_response: `guest${at}@example.com ${TEXT}`,
    });
    const [memory] = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/(?<=VmRSS:\s+)\d+/);
    if ([100, 500, 1000].includes(at))
      console.log(`after ${at} calls: ${(memory / 1024).toFixed(1)} MB`);
  }
});
