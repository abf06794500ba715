// A desktop for a throwaway home: a screen, a keychain, notifications, a tray, and Garim's package
// unpacked on it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test as anyTest } from "node:test";
import { until } from "./home.js";
import { Session } from "./session.js";
import { Window } from "./window.js";

/** A test that needs this desktop, which only Linux has. */
export const test = (name, body) => anyTest(name, { skip: process.platform !== "linux" }, body);

export class Desktop extends Session {
  static async start(home, { hasKeychain = true } = {}) {
    const desktop = new Desktop(home);
    const listen = ["-nolisten", "tcp", "-nolisten", "unix", "-displayfd", "1"];
    const screen = home.start("Xvfb", [...listen, "-screen", "0", "1280x900x24"]);
    home.env.DISPLAY = `:${Number(await once(screen.stdout, "data"))}`;
    home.env.XDG_RUNTIME_DIR = home.root;
    await (hasKeychain ? desktop.logIn("password") : desktop.startBus());
    home.start("openbox", []);
    home.start("dunst", []);
    await until(async () => (await home.run("dunstctl", ["count"])).code === 0);

    const unpacking = ["--extract", process.env.GARIM_PACKAGE, home.path("~/package")];
    assert.equal((await home.run("dpkg-deb", unpacking)).code, 0);
    desktop.app = home.path("~/package/usr/bin/garim-app");
    return desktop;
  }

  openWindow() {
    return Window.open(this.home, this.app);
  }

  /** Each notification so far, as its title and body, newest first. */
  async notifications() {
    await this.home.run("dunstctl", ["close-all"]);
    const history = JSON.parse((await this.home.run("dunstctl", ["history"])).out);
    return history.data[0].map(({ summary, body }) => `${summary.data}\n${body.data}`);
  }

  notified(pattern) {
    const find = async () => (await this.notifications()).find((text) => pattern.test(text));
    return until(find, `a notification with ${pattern}`);
  }

  async xdotool(...args) {
    return (await this.home.run("xdotool", args.map(String))).out.trim();
  }

  /** The ids of the windows on screen with this title or class. */
  async windows(how, name) {
    const found = await this.xdotool("search", "--onlyvisible", how, name);
    return found.split("\n").filter(Boolean);
  }

  /** Answers the system's dialog for a file or a folder, named from the home folder. */
  choosePath(path) {
    return this.#answerDialog("Open|Select", async () => {
      await this.xdotool("key", "alt+Home", "sleep", 0.5, "key", "ctrl+l");
      await this.xdotool("type", "--delay", 60, path);
    });
  }

  /** Answers the system's dialog for saving. Without a name in the home folder, takes what it offers. */
  save(name) {
    return this.#answerDialog("Save", async () => {
      if (name) await this.xdotool("key", "ctrl+a", "type", "--delay", 60, `~/${name}`);
    });
  }

  /** The same for a file that exists, where the dialog asks whether to replace it. */
  saveOver(name) {
    return this.#answerDialog("Save", async () => {
      await this.xdotool("key", "ctrl+a", "type", "--delay", 60, `~/${name}`);
      const all = () => this.windows("--class", "garim");
      const before = await all();
      const question = await until(async () => {
        await this.xdotool("sleep", 0.5, "key", "Return", "sleep", 1.5);
        return (await all()).find((window) => !before.includes(window));
      }, "the question whether to replace the file");
      await this.xdotool("windowfocus", "--sync", question, "sleep", 0.5, "key", "alt+r");
      await until(async () => (await all()).length < before.length, "the file dialog to close");
    });
  }

  async #answerDialog(title, fillIn) {
    const dialogs = () => this.windows("--name", title);
    const dialog = await until(async () => (await dialogs())[0], "the file dialog");
    await this.xdotool("windowfocus", "--sync", dialog, "sleep", 1);
    await fillIn();
    // The dialog ignores a Return that comes while it is still completing the name.
    await until(async () => {
      await this.xdotool("sleep", 0.5);
      if ((await dialogs()).length === 0) return true;
      await this.xdotool("key", "Return", "sleep", 1);
      return false;
    }, "the file dialog to close");
  }

  /** As a desktop does when the keychain needs its password. */
  async startPrompter() {
    this.home.start("env", ["GCR_PERSIST=1", "/usr/libexec/gcr-prompter"]);
    const ask = ["--session", "--print-reply", "--dest=org.gnome.keyring.SystemPrompter", "/"];
    const ping = () => this.home.run("dbus-send", [...ask, "org.freedesktop.DBus.Peer.Ping"]);
    await until(async () => (await ping()).code === 0);
  }

  async typePassword(password) {
    const prompt = await until(async () => (await this.windows("--class", "gcr-prompter"))[0]);
    await this.xdotool("windowfocus", "--sync", prompt, "sleep", 1, "type", password);
    await this.xdotool("key", "Return");
  }

  /** In the bottom left corner. Start it before the app. */
  async startTray() {
    const place = ["--edge", "bottom", "--align", "left", "--widthtype", "pixel", "--width", "40"];
    this.home.start("trayer", place);
    await until(async () => (await this.windows("--class", "trayer")).length > 0);
  }

  /** Opens the tray's menu and presses these keys. */
  async chooseInTray(...keys) {
    const menus = async () => (await this.windows("--class", "garim-app")).length;
    const before = await menus();
    await until(async () => {
      await this.xdotool("mousemove", 12, 888, "click", 1, "sleep", 0.5);
      return (await menus()) > before;
    }, "the tray's menu");
    await this.xdotool("key", "--delay", 300, ...keys);
  }
}
