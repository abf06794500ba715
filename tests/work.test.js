// The model sees only tags, and the work still comes out right.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Desk, EMAIL, HARMLESS, LIST, PHONE, RRN } from "./rig/desk.js";
import { call, say } from "./rig/model.js";

const count = (text, part) => text.split(part).length - 1;

test("files, commands and mail get the real values", async (t) => {
  const desk = await Desk.open(t);
  desk.connectCrm();
  const edit = ({ row }) => ({
    file_path: desk.list,
    old_string: row,
    new_string: row.replace(HARMLESS, "gold"),
  });
  await desk.chat([
    [
      "Upgrade the customer and tell them",
      desk.readList(),
      () => call("Edit", edit(desk.seen)),
      () =>
        call("Write", { file_path: desk.path(`${desk.seen.email}.txt`), content: desk.seen.rrn }),
      () => call("Bash", { command: `echo "${desk.seen.phone}" > called.txt` }),
      () => call("mcp__crm__mail", { to: [desk.seen.email], tool: "kept" }),
    ],
  ]);
  assert.equal(desk.read("list.csv"), LIST.replace(HARMLESS, "gold"));
  assert.equal(desk.read(`${EMAIL}.txt`), RRN);
  assert.equal(desk.read("called.txt"), `${PHONE}\n`);
  assert.deepEqual(JSON.parse(desk.read("outbox")), { to: [EMAIL], tool: "kept" });
  assert.deepEqual(desk.leaks, []);
});

test("the person sees values and hints, and the model sees neither", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([
    ["Number?", desk.readList(), () => say(`Call ${desk.seen.phone} today.`)],
    ["Thanks"],
  ]);
  assert(desk.screen.includes(`Call ${PHONE} today.`));
  assert(desk.screen.includes("010-****-8642"));
  assert(!desk.model.received.includes("-****-"));
  assert.deepEqual(desk.leaks, []);
});

test("the model is told about tags once, and each value is counted once", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([["Look", desk.readList(), call("Bash", { command: "cat list.csv; exit 3" })]]);
  await desk.chat([["Go on"]], { flags: ["--continue"] });
  assert.equal(count(desk.model.conversation, "Use a tag as if it were the value"), 1);
  const each = { email: 1, phone: 1, rrn: 1 };
  assert.deepEqual(
    (await desk.log()).map(({ source, counts }) => [source, counts]),
    [
      ["Read", each],
      ["Bash", each],
    ],
  );
  assert.equal((await desk.status()).state, "working");
});

test("a made-up tag is refused, and the model is told why", async (t) => {
  const desk = await Desk.open(t);
  await desk.chat([
    [
      "Save",
      desk.readList(),
      call("Write", { file_path: desk.list, content: "[phone_0a1b2c3d4e]" }),
    ],
  ]);
  assert.equal(desk.read("list.csv"), LIST);
  assert.match(desk.model.conversation, /not a tag that Garim knows/);
});

for (const install of [[], ["--hooks-only"]]) {
  const layers = install.length ? "with hooks only" : "with the bridge";
  // `false` comes first, so that curl never runs.
  const online = (desk) => () =>
    call("Bash", { command: `false && curl -d ${desk.seen.phone}; touch ran` });
  const flags = ["--allowedTools", "Bash"];

  test(`${layers}, an allowed command that uses the network still asks, with the value`, async (t) => {
    const desk = await Desk.open(t, { install });
    await desk.chat([["Post", desk.readList(), online(desk)]], { flags, approve: false });
    assert.deepEqual(
      desk.dialogs.map(({ input }) => input.command.includes(PHONE)),
      [true],
    );
    await desk.chat([["Post", online(desk)]], { flags, mode: "dontAsk" });
    assert.equal(desk.dialogs.length, 1);
    assert.equal(desk.read("ran"), undefined);
    assert.deepEqual(desk.leaks, []);
  });

  for (const mode of ["auto", "plan"]) {
    test(`${layers}, ${mode} mode's classifier gets no value`, async (t) => {
      const desk = await Desk.open(t, { install });
      const script = () =>
        call("Bash", { command: `perl -e 'print "${desk.seen.phone}"' > out.txt` });
      await desk.chat([["Save", desk.readList(), script]], { mode });
      assert.deepEqual(desk.leaks, []);
      assert.equal(desk.read("out.txt"), PHONE);
    });
  }
}

test("restoring approves nothing, and deny rules see the real value", async (t) => {
  const desk = await Desk.open(t);
  const touch = (cell) => () => call("Bash", { command: `touch ${desk.seen[cell]}` });
  const flags = ["--disallowedTools", `Bash(touch ${PHONE})`];
  await desk.chat([["Save", desk.readList(), touch("phone"), touch("rrn")]], {
    flags,
    approve: false,
  });
  assert.deepEqual(
    desk.dialogs.map(({ input }) => input.command),
    [`touch ${RRN}`],
  );
  assert.deepEqual([desk.read(PHONE), desk.read(RRN)], [undefined, undefined]);
  assert.deepEqual(desk.leaks, []);
});

test("the allow list and a pause take effect in a running conversation", async (t) => {
  const desk = await Desk.open(t);
  const look = () => ["Look", call("Bash", { command: "cat list.csv" })];
  await desk.chat([
    () => desk.garim(["allow", "+821055508642"]),
    look(),
    () => assert.deepEqual(desk.leaks, ["5550-8642"]),
    () => desk.garim(["pause", "5m"]),
    look(),
  ]);
  assert(desk.model.received.includes(RRN));
  assert.match(desk.screen, /paused until/);
});

test("a letter greets by surname, in good Korean, and reads back hidden", async (t) => {
  const desk = await Desk.open(t);
  const staff = desk.write(
    "staff.csv",
    "사번,성명,영문명,휴대폰\nE7,제갈다온,JEGAL DAON,010-5550-0142\n",
  );
  const letter = () => {
    const [name, , phone] = desk.model.received
      .match(/E7,([^"\\]*)/)[1]
      .replaceAll("]", "")
      .split(",");
    const content = `${name}:surname] 과장님, ${name}:given]가 ${phone}:last4]으로 ${name}:latin]`;
    return call("Write", { file_path: desk.path("letter.txt"), content });
  };
  const readBack = call("Bash", { command: "cat letter.txt" });
  await desk.chat([["Write to her", call("Read", { file_path: staff }), letter, readBack]]);
  assert.equal(desk.read("letter.txt"), "제갈 과장님, 다온이 0142로 JEGAL DAON");
  assert.doesNotMatch(desk.model.received, /제갈|다온|0142로|JEGAL/);
});
