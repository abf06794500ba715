// The key in a real gnome-keyring, on a message bus of the test's own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Home } from "./rig/home.js";

const PHONE = "010-5550-8642";
const skip = process.platform !== "linux";

class Session extends Home {
  #daemons = [];

  constructor(t) {
    super(t);
    delete this.env.GARIM_KEY_STORE;
    this.env.DBUS_SESSION_BUS_ADDRESS = `unix:abstract=garim-test-${randomUUID()}`;
  }

  close() {
    for (const daemon of this.#daemons) daemon.kill("SIGKILL");
  }

  #start(program, args) {
    const daemon = spawn(program, args, { env: this.env, stdio: ["pipe", "pipe", "ignore"] });
    this.#daemons.push(daemon);
    return daemon;
  }

  send(destination, path, method, ...args) {
    return this.run("dbus-send", [
      "--session",
      "--print-reply",
      `--dest=${destination}`,
      path,
      method,
      ...args,
    ]);
  }

  /** Returns the keyring's process. Without a password, it has no keyring to store in. */
  async logIn(password) {
    // With no service folder, the bus starts nothing by itself, such as a password prompt.
    const rules = '<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>';
    const listen = `<listen>${this.env.DBUS_SESSION_BUS_ADDRESS}</listen>`;
    const config = this.write(
      "~/bus.conf",
      `<busconfig>${listen}<policy context="default">${rules}</policy></busconfig>`,
    );
    await once(
      this.#start("dbus-daemon", [`--config-file=${config}`, "--print-address"]).stdout,
      "data",
    );

    const keyring = this.#start("gnome-keyring-daemon", [
      "--foreground",
      "--components=secrets",
      ...(password ? ["--unlock"] : []),
    ]);
    keyring.stdin.end(password);
    for (
      let tries = 0;
      (await this.secrets("org.freedesktop.Secret.Service.ReadAlias", "string:default")).code !== 0;
      tries++
    ) {
      assert(tries < 200, "gnome-keyring did not start");
      await sleep(50);
    }
    return keyring;
  }

  secrets(method, ...args) {
    return this.send("org.freedesktop.secrets", "/org/freedesktop/secrets", method, ...args);
  }

  lock() {
    return this.secrets(
      "org.freedesktop.Secret.Service.Lock",
      "array:objpath:/org/freedesktop/secrets/collection/login",
    );
  }

  async keys() {
    const { out } = await this.secrets(
      "org.freedesktop.Secret.Service.SearchItems",
      "dict:string:string:service,Garim",
    );
    return out.match(/collection\/login\/\d+/g)?.length ?? 0;
  }
}

test("one process stores the key in the keychain and another reads it", { skip }, async (t) => {
  const session = new Session(t);
  await session.logIn("password");
  const tag = await session.garim(["mask"], PHONE);
  assert.equal(await session.garim(["restore"], tag), PHONE);
  assert.equal((await session.status()).key_store, "keychain");
  assert.deepEqual([await session.keys(), session.read("~/garim/garim.key")], [1, undefined]);

  await session.garim(["uninstall", "--yes", "--purge"]);
  assert.equal(await session.keys(), 0);
});

test("twenty first runs at once agree on one key", { skip }, async (t) => {
  const session = new Session(t);
  await session.logIn("password");
  const tags = await Promise.all(Array.from({ length: 20 }, () => session.garim(["mask"], PHONE)));
  assert.deepEqual([new Set(tags).size, await session.keys()], [1, 1]);
});

test(
  "a keychain that hangs or is locked gives locked tags, and no new key",
  { skip },
  async (t) => {
    const session = new Session(t);
    const keyring = await session.logIn("password");
    const tag = await session.garim(["mask"], PHONE);
    const assertLocked = async () => {
      const { code, out, err } = await session.tryGarim(["mask"], PHONE);
      assert.deepEqual([code, out], [1, "[phone_locked]"]);
      assert.match(err, /keychain is locked/);
      assert.equal(session.read("~/garim/garim.key"), undefined);
    };
    keyring.kill("SIGSTOP");
    await assertLocked();
    keyring.kill("SIGCONT");
    assert.equal(await session.garim(["mask"], PHONE), tag);
    await session.lock();
    await assertLocked();
  },
);

test(
  "a keychain that is locked at the first run is not taken for a missing one",
  { skip },
  async (t) => {
    const session = new Session(t);
    await session.logIn("password");
    await session.lock();
    assert.equal((await session.tryGarim(["mask"], PHONE)).out, "[phone_locked]");
    assert.equal((await session.status()).key_store, null);
  },
);

test(
  "with no keychain the key goes in a file, and stays there when one appears",
  { skip },
  async (t) => {
    const session = new Session(t);
    const tag = await session.garim(["mask"], PHONE);
    await session.logIn("password");
    assert.equal(await session.garim(["mask"], PHONE), tag);
    assert.deepEqual([(await session.status()).key_store, await session.keys()], ["file", 0]);
  },
);

test("a keychain service with no keyring counts as no keychain", { skip }, async (t) => {
  const session = new Session(t);
  await session.logIn();
  await session.garim(["mask"], PHONE);
  assert.equal((await session.status()).key_store, "file");
});
