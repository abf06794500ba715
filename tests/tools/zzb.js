import { readFileSync, writeFileSync } from "node:fs";
import { Desk, ROW } from "../rig/desk.js";
import { call } from "../rig/model.js";
import { test } from "node:test";
const TEXT = `${ROW}\n${"The order was packed and sent on time, as agreed.\n".repeat(80)}`;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const install = (desk) => desk.garim(["install", "--yes"]);
export const empty = (desk) => { const hook = [{ hooks: [{ type: "command", command: "/bin/true", args: [] }] }];
    desk.write("~/.claude/settings.json", JSON.stringify({ hooks: { PreToolUse: hook, PostToolUse: hook, PostToolBatch: hook } })); };
export const patch = (desk, f, a, b) => { const p = `~/.claude/skills/garim/hooks/${f}`; const s = desk.read(p); if (!(typeof a=="string"?s.includes(a):a.test(s))) throw Error("no "+a); desk.write(p, s.replace(a, b)); };
export const only = (desk, body) => { desk.write("~/.claude/skills/x/.claude-plugin/plugin.json", '{"name":"x"}'); desk.write("~/.claude/skills/x/hooks/hooks.json", '{"modules":["./register.ts"]}'); desk.write("~/.claude/skills/x/hooks/register.ts", `export const register = (on) => { ${body} };`); };
export const pass = (...names) => names.map(n=> n=="turn.step"? `on("turn.step", async function*($,e,next){ for await (const c of next(e)) yield c; });` : `on("${n}", ($,e,next)=>next(e));`).join("\n");
export const noHooks = (desk) => { const s = JSON.parse(desk.read("~/.claude/settings.json")); for (const k of ["PreToolUse","PostToolUse","PostToolBatch"]) delete s.hooks[k]; desk.write("~/.claude/settings.json", JSON.stringify(s)); };
export function bench(SETUPS, ROUNDS=5, STEPS=30) {
async function steps(desk, count) {
  const times = [];
  const step = (_, at) => { const read = call("Read", { file_path: desk.write(`${at}.txt`, TEXT) }); return () => { times.push(performance.now()); return read; }; };
  await desk.chat([["Read them", ...Array.from({ length: count }, step)]]);
  desk.leaked = desk.leaks.length; desk.model.requests = [];
  return times.slice(1).map((time, at) => time - times[at]);
}
test("a step", async (t) => {
  const desks = [];
  for (const [name, setUp] of Object.entries({empty, ...SETUPS})) { const desk = await Desk.open(t, { install: null }); await setUp(desk); desks.push({ name, desk, times: [] }); }
  for (let round = 0; round < ROUNDS; round += 1) for (const { desk, times } of desks) times.push(...(await steps(desk, STEPS)));
  for (const { name, times, desk } of desks) console.log(`${name}: ${median(times).toFixed(1)} ms, ${(median(times) / median(desks[0].times)).toFixed(2)} ${desk.leaked?"(raw)":""}`);
});}
