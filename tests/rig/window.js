// The app's real window, through tauri-driver. Things are found as a person finds them, by their words.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import axe from "axe-core";
import { until } from "./home.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** Runs in the window: the first usable control with this name, in the open dialog if there is one. */
function control(name, near) {
  const labelOf = (node) =>
    node.getAttribute("aria-label") ??
    document.getElementById(node.getAttribute("aria-labelledby"))?.innerText ??
    (node.labels?.[0]?.firstElementChild ?? node).innerText;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const found = [...scope.querySelectorAll("button, summary, input, textarea, select")].find(
    (node) =>
      labelOf(node).trim().replaceAll("\n", " ") === name &&
      !node.disabled &&
      node.parentNode.innerText.includes(near),
  );
  found?.scrollIntoView({ block: "center" });
  return found;
}

export class Window {
  #address;

  static async open(home, application) {
    const [window, port] = [new Window(), await freePort()];
    home.start(process.env.TAURI_DRIVER, ["--port", port, "--native-port", await freePort()]);
    window.#address = `http://127.0.0.1:${port}`;
    await until(() => window.#send("GET", "/status"));
    const capabilities = { alwaysMatch: { "tauri:options": { application } } };
    const { sessionId } = await window.#send("POST", "/session", { capabilities });
    window.#address += `/session/${sessionId}`;
    await until(() => window.run(() => document.querySelector("h1") !== null));
    return window;
  }

  async #send(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  /** Runs a function in the window, and waits for its promise. */
  run(work, ...args) {
    const script = `return (${work})(...arguments)`;
    return this.#send("POST", "/execute/sync", { script, args });
  }

  text() {
    return this.run(() => document.body.innerText);
  }

  async sees(wanted) {
    const has = (text) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
    await until(async () => has(await this.text()) || assert.fail(await this.text()), wanted);
  }

  /** `near` is other text beside the control, where several have one name. */
  async #act(name, near, path, body = {}) {
    const attempt = async () => {
      const element = await this.run(control, name, near);
      assert(element, await this.text());
      await this.#send("POST", `/element/${Object.values(element)[0]}/${path}`, body);
      return element;
    };
    return until(attempt, `the control "${name}"`);
  }

  press(name, near = "") {
    return this.#act(name, near, "click");
  }

  /** Replaces what a field holds. */
  async type(name, text) {
    const selectAllAndDelete = "\uE009a\uE000\uE003";
    await this.#act(name, "", "value", { text: selectAllAndDelete });
    await this.#act(name, "", "value", { text });
  }

  async choose(name, option) {
    const pick = (select, option) => {
      const index = [...select.options].findIndex(({ text }) => text === option);
      if (index < 0) return false;
      select.selectedIndex = index;
      select.dispatchEvent(new Event("change", { bubbles: true }));
      return true;
    };
    const attempt = async () => this.run(pick, await this.run(control, name, ""), option);
    await until(attempt, `"${option}" in the list "${name}"`);
  }

  drop(name, bytes) {
    const drop = (name, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    return this.run(drop, name, [...Buffer.from(bytes)]);
  }

  async install() {
    await this.press("Protect Claude Code");
    await this.press("Approve");
    await this.sees("Installed and self-tested");
  }

  async assertAccessible() {
    await this.#send("POST", "/execute/sync", { script: axe.source, args: [] });
    const faults = await this.run(async () =>
      (await window.axe.run()).violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`),
    );
    assert.deepEqual(faults, []);
  }

  async screenshot() {
    await this.run(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    return Buffer.from(await this.#send("GET", "/screenshot"), "base64");
  }
}
