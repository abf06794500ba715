// A customer list of real size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Home } from "./rig/home.js";

// A debug build is some twenty times slower, so only `npm test -- --release` takes the whole list.
const isDebug = /[\\/]debug[\\/]/.test(process.env.GARIM_UNDER_TEST ?? "");
const ROWS = isDebug ? 40_000 : 200_000;

test("a long list masks and restores exactly, and no two values share a tag", async (t) => {
  const home = new Home(t);
  const row = (_, at) => {
    const digits = String(at).padStart(8, "0");
    return `K${at},guest${at}@dalbit.example,010-${digits.slice(0, 4)}-${digits.slice(4)}\r\n`;
  };
  const list = `\uFEFF번호,이메일,휴대폰\r\n${Array.from({ length: ROWS }, row).join("")}`;
  const masked = await home.garim(["mask"], list);
  assert.equal(new Set(masked.match(/(?<=\[(email|phone)_)\w+/g)).size, 2 * ROWS);
  assert(!masked.includes("guest") && !masked.includes(",010-"));
  assert((await home.garim(["restore"], masked)) === list);
});
