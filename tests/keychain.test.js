// The key in a real gnome-keyring, on a message bus of the test's own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Home } from "./rig/home.js";
import { Session } from "./rig/session.js";

const PHONE = "010-5550-8642";
const skip = process.platform !== "linux";

function setUp(t) {
  const home = new Home(t);
  return [home, new Session(home)];
}

test("one process stores the key in the keychain and another reads it", { skip }, async (t) => {
  const [home, session] = setUp(t);
  await session.logIn("password");
  const tag = await home.garim(["mask"], PHONE);
  assert.equal(await home.garim(["restore"], tag), PHONE);
  assert.equal((await home.status()).key_store, "keychain");
  assert.deepEqual([await session.keys(), home.read("~/garim/garim.key")], [1, undefined]);

  await home.garim(["uninstall", "--yes", "--purge"]);
  assert.equal(await session.keys(), 0);
});

test("twenty first runs at once agree on one key", { skip }, async (t) => {
  const [home, session] = setUp(t);
  await session.logIn("password");
  const tags = await Promise.all(Array.from({ length: 20 }, () => home.garim(["mask"], PHONE)));
  assert.deepEqual([new Set(tags).size, await session.keys()], [1, 1]);
});

test(
  "a keychain that hangs or is locked gives locked tags, and no new key",
  { skip },
  async (t) => {
    const [home, session] = setUp(t);
    const keyring = await session.logIn("password");
    const tag = await home.garim(["mask"], PHONE);
    const assertLocked = async () => {
      const { code, out, err } = await home.tryGarim(["mask"], PHONE);
      assert.deepEqual([code, out], [1, "[phone_locked]"]);
      assert.match(err, /keychain is locked/);
      assert.equal(home.read("~/garim/garim.key"), undefined);
    };
    keyring.kill("SIGSTOP");
    await assertLocked();
    keyring.kill("SIGCONT");
    assert.equal(await home.garim(["mask"], PHONE), tag);
    await session.lock();
    await assertLocked();
  },
);

test(
  "a keychain that is locked at the first run is not taken for a missing one",
  { skip },
  async (t) => {
    const [home, session] = setUp(t);
    await session.logIn("password");
    await session.lock();
    assert.equal((await home.tryGarim(["mask"], PHONE)).out, "[phone_locked]");
    assert.equal((await home.status()).key_store, null);
  },
);

test(
  "with no keychain the key goes in a file, and stays there when one appears",
  { skip },
  async (t) => {
    const [home, session] = setUp(t);
    const tag = await home.garim(["mask"], PHONE);
    await session.logIn("password");
    assert.equal(await home.garim(["mask"], PHONE), tag);
    assert.deepEqual([(await home.status()).key_store, await session.keys()], ["file", 0]);
  },
);

test("a keychain service with no keyring counts as no keychain", { skip }, async (t) => {
  const [home, session] = setUp(t);
  await session.logIn();
  await home.garim(["mask"], PHONE);
  assert.equal((await home.status()).key_store, "file");
});
