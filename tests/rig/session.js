// A login session for a throwaway home: a message bus of its own, with a real gnome-keyring.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { until } from "./home.js";

export class Session {
  constructor(home) {
    this.home = home;
    delete home.env.GARIM_KEY_STORE;
    home.env.DBUS_SESSION_BUS_ADDRESS = `unix:abstract=garim-test-${randomUUID()}`;
  }

  async startBus() {
    // With no service folder, the bus starts nothing by itself, such as a password prompt.
    const rules = '<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>';
    const listen = `<listen>${this.home.env.DBUS_SESSION_BUS_ADDRESS}</listen>`;
    const config = this.home.write(
      "~/bus.conf",
      `<busconfig>${listen}<policy context="default">${rules}</policy></busconfig>`,
    );
    const bus = this.home.start("dbus-daemon", [`--config-file=${config}`, "--print-address"]);
    await once(bus.stdout, "data");
  }

  /** Returns the keyring's process. Without a password, it has no keyring to store in. */
  async logIn(password) {
    await this.startBus();
    const options = ["--foreground", "--components=secrets", ...(password ? ["--unlock"] : [])];
    const keyring = this.home.start("gnome-keyring-daemon", options);
    keyring.stdin.end(password);
    await until(async () => (await this.#secrets("ReadAlias", "string:default")).code === 0);
    return keyring;
  }

  lock() {
    return this.#secrets("Lock", "array:objpath:/org/freedesktop/secrets/collection/login");
  }

  async #items() {
    const { out } = await this.#secrets("SearchItems", "dict:string:string:service,Garim");
    return out.match(/[\w/]*collection\/login\/\d+/g) ?? [];
  }

  /** How many keys Garim has in the keyring. */
  async keys() {
    return (await this.#items()).length;
  }

  async loseTheKey() {
    const [item] = await this.#items();
    const service = ["--session", "--print-reply", "--dest=org.freedesktop.secrets"];
    await this.home.run("dbus-send", [...service, item, "org.freedesktop.Secret.Item.Delete"]);
  }

  /** Returns a function that says how often a program has asked for a password prompt since. */
  async watchPrompts() {
    const rule = "interface=org.freedesktop.Secret.Prompt,member=Prompt";
    const monitor = this.home.start("dbus-monitor", ["--session", rule]);
    let heard = "";
    monitor.stdout.on("data", (text) => (heard += text));
    await until(() => heard.includes("NameLost"));
    return () => heard.match(/member=Prompt/g)?.length ?? 0;
  }

  #secrets(method, argument) {
    const service = ["--dest=org.freedesktop.secrets", "/org/freedesktop/secrets"];
    const call = [`org.freedesktop.Secret.Service.${method}`, argument];
    return this.home.run("dbus-send", ["--session", "--print-reply", ...service, ...call]);
  }
}
