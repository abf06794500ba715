// `npm run bench:keychain`: the hook's benchmark, with the key in a gnome-keyring of its own.

import { test } from "node:test";
import { run } from "../../scripts/shell.js";
import { Home } from "../rig/home.js";
import { Session } from "../rig/session.js";

test("the hook with a keychain", async (t) => {
  const home = new Home(t);
  await new Session(home).logIn("password");
  const GARIM_BENCH_BUS = home.env.DBUS_SESSION_BUS_ADDRESS;
  run(["cargo", "bench", "--bench", "hook"], { ...process.env, GARIM_BENCH_BUS });
});
