import { test } from "node:test";
import { Desk, PHONE } from "../rig/desk.js";
for (const install of [[],["--hooks-only"]]) test("x", async t=>{ const desk = await Desk.open(t,{install});
  await desk.run("git", ["init", "-qb", `refund-${PHONE}`]);
  await desk.chat([["Hello"], () => desk.run("git", ["branch", "-m", "refund"]), ["/clear"], ["Renamed"]], {mode:"auto"});
console.log(desk.model.requests.length, desk.model.received.match(/.{150}5550-8642.{50}/g));
});
