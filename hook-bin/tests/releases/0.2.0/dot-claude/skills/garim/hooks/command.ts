// `/garim`. Neither what follows it nor its answer reaches the model.

import type { Args, EngineInterface as Engine, ResultOf } from "claude-code";
import { ask } from "./garim";
import { installed } from "./installed";

export const COMMAND = "garim";

export async function registerCommand($: Engine): Promise<void> {
  const argumentHint = "[pause | resume | allow | hide]";
  await $.command.register({ name: COMMAND, description: installed.command, argumentHint });
}

export async function runCommand(
  $: Engine,
  e: Args<"command.run">,
): Promise<ResultOf["command.run"]> {
  const verdict = await ask($, "command", { text: e.args, origin: e.origin.kind });
  return {
    text: verdict.texts?.[0] ?? verdict.refuse ?? installed.stopped,
    isTextDisplayOnly: true,
  };
}

/** Claude Code records a command as it was typed. */
export function withoutArguments(text: string): string {
  if (!text.includes(`<command-name>/${COMMAND}</command-name>`)) return text;
  return text.replace(/<command-args>.*<\/command-args>/s, "<command-args></command-args>");
}
