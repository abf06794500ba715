// `npm run bench:app`: the time to a usable window, the delay of a new row, and idle CPU in the tray.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Desktop } from "../rig/desktop.js";
import { Home, until } from "../rig/home.js";

const ROUNDS = 7;
const IDLE_SECONDS = 60;

const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);
/** The fields of /proc/PID/stat after the program's name. */
const statOf = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");

async function installed(t) {
  const home = new Home(t);
  const desktop = await Desktop.start(home);
  await home.garim(["install", "--yes"]);
  return [home, desktop];
}

test("a usable window, and a new row in it", async (t) => {
  const [starts, rows] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await t.test(`round ${round}`, async (t) => {
      const [home, desktop] = await installed(t);
      const window = await desktop.openWindow();
      const drawn = await until(() =>
        window.run(() => {
          const [paint] = performance.getEntriesByName("first-contentful-paint");
          return paint && performance.timeOrigin + paint.startTime;
        }),
      );
      const pid = await desktop.xdotool(
        "search",
        "--onlyvisible",
        "--name",
        "^Garim$",
        "getwindowpid",
      );
      const booted = Date.now() - parseFloat(readFileSync("/proc/uptime", "utf8")) * 1000;
      starts.push(drawn - (booted + statOf(pid)[19] * 10));

      await window.press("Activity");
      const event = { hook_event_name: "PostToolUse", tool_response: "010-5550-8642" };
      await home.garim(["hook"], JSON.stringify(event));
      const written = performance.now();
      await window.sees("010-****-8642");
      rows.push(performance.now() - written);
    });
  }
  console.log(`From the process's start to Home drawn: ${median(starts)} ms`);
  console.log(
    `From a hook's write to its row: ${median(rows)} ms, at most ${Math.round(Math.max(...rows))} ms`,
  );
});

test("idle in the tray", async (t) => {
  const [home, desktop] = await installed(t);
  await desktop.startTray();
  const { pid } = home.start(desktop.app, ["--tray"]);
  await sleep(5000);
  // In hundredths of a second, which is also percent of one second.
  const used = () => Number(statOf(pid)[11]) + Number(statOf(pid)[12]);
  const before = used();
  await sleep(IDLE_SECONDS * 1000);
  console.log(`Idle in the tray: ${((used() - before) / IDLE_SECONDS).toFixed(2)}% of one core`);
});
