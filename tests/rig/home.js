// A throwaway home with an empty environment, in which `garim` and Claude Code run.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const garim = process.env.GARIM_UNDER_TEST;
assert(garim, "Run these tests with `npm test`, which builds garim and cuts off the network.");

export const isWindows = process.platform === "win32";

/** What Windows and its programs cannot do without. */
function windows(root) {
  const system = ["PATH", "PATHEXT", "SystemRoot", "ComSpec"].map((name) => [
    name,
    process.env[name],
  ]);
  const data = { APPDATA: join(root, "Roaming"), LOCALAPPDATA: join(root, "Local") };
  return { ...Object.fromEntries(system), ...data, USERPROFILE: root, TEMP: root, TMP: root };
}

export class Home {
  root = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), "garim 집 ")));
  env = {
    HOME: this.root,
    GARIM_HOME: join(this.root, "garim"),
    GARIM_KEY_STORE: "file",
    LANG: "C.UTF-8",
    TMPDIR: this.root,
    ...(isWindows
      ? windows(this.root)
      : { PATH: "/usr/local/bin:/usr/bin:/bin", SHELL: "/bin/bash" }),
  };

  #endings = [];

  constructor(t, project = "work") {
    this.project = join(this.root, project);
    fs.mkdirSync(this.project);
    t.after(() => {
      for (const end of this.#endings.reverse()) end();
      fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  atTheEnd(end) {
    this.#endings.push(end);
  }

  /** Starts a program that, with its children, lives until the test ends. */
  start(program, args) {
    const stdio = ["pipe", "pipe", "ignore"];
    const daemon = spawn(program, args, { cwd: this.root, env: this.env, stdio, detached: true });
    daemon.stdout.resume();
    this.atTheEnd(() => {
      if (daemon.exitCode === null && daemon.signalCode === null) process.kill(-daemon.pid, 9);
    });
    return daemon;
  }

  path(name) {
    return resolve(this.project, name.replace(/^~/, this.root));
  }

  write(name, content) {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
    return this.path(name);
  }

  read(name) {
    return fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name), "utf8") : undefined;
  }

  run(program, args, input = "") {
    return new Promise((done) => {
      const options = { cwd: this.project, env: this.env, timeout: 160_000, maxBuffer: Infinity };
      const child = execFile(program, args, options, (error, out, err) =>
        done({ code: error ? error.code : 0, out, err }),
      );
      child.stdin.on("error", () => {}).end(input);
    });
  }

  tryGarim(args, input) {
    return this.run(garim, args, input);
  }

  async garim(args, input) {
    const { code, out, err } = await this.tryGarim(args, input);
    assert.equal(code, 0, err);
    return out;
  }

  async log() {
    return JSON.parse(await this.garim(["log", "--json"]));
  }

  async status() {
    return JSON.parse(await this.garim(["status", "--json"]));
  }
}

/** Tries `check` until it gives something true, and returns that. */
export async function until(check, what = String(check)) {
  const deadline = Date.now() + 60_000;
  for (let failure; ; await sleep(40)) {
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}`, { cause: failure });
  }
}
