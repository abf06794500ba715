// Running other programs, for the scripts.

import { spawnSync } from "node:child_process";

/**
 * Runs a command in plain sight, and ends this script if it fails.
 * @param {readonly string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run([program = "", ...args], env = process.env) {
  console.log(`\n$ ${[program, ...args].join(" ")}`);
  const { status, error } = spawnSync(program, args, { env, stdio: "inherit" });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {readonly string[]} command
 * @returns {boolean}
 */
export function works([program = "", ...args]) {
  return spawnSync(program, args, { stdio: "ignore" }).status === 0;
}

/**
 * The command for a program from npm. Windows cannot start its `.cmd` wrapper without a shell.
 * @param {string} name
 * @param {string} script
 * @returns {string[]}
 */
export function tool(name, script) {
  return [process.execPath, `node_modules/${name}/${script}`];
}
