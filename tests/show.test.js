// Claude asks to see a value, and the person decides.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk, PHONE } from "./rig/desk.js";
import { call } from "./rig/model.js";

const show = (desk) => () => call("mcp__garim__show", { tag: desk.seen.phone, why: "To dial it." });
const readAgain = call("Bash", { command: "cat list.csv" });

for (const [name, open] of Object.entries({
  full: (t) => Desk.open(t),
  managed: async (t) => (await Desk.open(t)).manage(),
})) {
  test(`one dialog shows the value, and only a yes gives it to Claude: ${name}`, async (t) => {
    const desk = await open(t);
    await desk.chat([["Who?", desk.readList(), show(desk), readAgain]], {
      mode: "auto",
      approve: false,
    });
    assert.deepEqual([desk.dialogs.length, desk.leaks], [1, []]);
    assert.deepEqual(desk.dialogs[0].input, { tag: PHONE, why: "To dial it." });

    await desk.chat([["Who?", desk.readList(), show(desk), readAgain], ["Thanks"]], {
      mode: "acceptEdits",
    });
    assert.deepEqual([desk.dialogs.length, desk.leaks], [2, ["5550-8642"]]);
    assert.match(desk.model.conversation, new RegExp(`K42,\\[email_[^,]+,${PHONE},\\[rrn_`));

    desk.model.requests = [];
    await desk.chat([["Another day", desk.readList()]]);
    assert.deepEqual(desk.leaks, []);
  });
}

test("with hooks only, a search with a tag asks and is made for the value", async (t) => {
  const desk = await Desk.open(t, { install: ["--hooks-only"] });
  const search = () => call("WebSearch", { query: `${desk.seen.phone} owner` });
  await desk.chat([["Whose is it?", desk.readList(), search]]);
  assert.equal(desk.dialogs.length, 1);
  assert(desk.model.received.includes(`query: ${PHONE} owner`));
});
