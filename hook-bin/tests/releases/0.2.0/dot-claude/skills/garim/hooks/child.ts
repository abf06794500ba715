// Holds one `garim` open for the conversation: one line in, one line out.

import type { Child, EngineInterface as Engine } from "claude-code";
import { installed } from "./installed";

const TIMEOUT_MS = 30_000;
const LOOKS = 15;
/** Well under the 4 MiB that one write may have, and never half an emoji. */
const PIECE = /[^]{1,500000}/gu;

let child: Child | undefined;
let hungAt = -Infinity;
let queue: Promise<unknown> = Promise.resolve();
let waiting: { looks: number; fail: (error: Error) => void } | undefined;
let isWatching = false;

/** One timer serves many exchanges: setting and cancelling one costs as much as an answer. */
function watch($: Engine): void {
  if (isWatching || waiting === undefined) return;
  isWatching = true;
  $.clock.after(TIMEOUT_MS / LOOKS, () => {
    isWatching = false;
    if (waiting !== undefined && ++waiting.looks > LOOKS) {
      hungAt = Date.now();
      waiting.fail(new Error("garim hangs"));
    } else watch($);
  });
}

export function exchange($: Engine, line: string): Promise<string> {
  const turn = queue.then(() => withOneRestart($, line));
  queue = turn.catch(() => undefined);
  return turn;
}

/** A child ends when its program is replaced, and may have been killed. */
async function withOneRestart($: Engine, line: string): Promise<string> {
  // The events that waited behind a hang do not each wait as long again.
  if (Math.abs(Date.now() - hungAt) < TIMEOUT_MS / 6) throw new Error("garim hangs");
  const answer = (await attempt($, line)) ?? (await attempt($, line));
  if (answer === undefined) throw new Error("garim did not answer");
  return answer;
}

/** `undefined` if the child has ended. One that hangs is not tried again. */
async function attempt($: Engine, line: string): Promise<string | undefined> {
  child ??= (await $.process.open({ argv: [installed.binary, "bridge"], cwd: installed.cwd }))
    .token;
  const token = child;
  const timeout = new Promise<never>((_, fail) => (waiting = { looks: 0, fail }));
  watch($);
  // Until its answer has been read whole, it is of no use to the next event.
  child = undefined;
  try {
    const answer = await Promise.race([talk($, token, line).catch(() => undefined), timeout]);
    if (answer !== undefined) child = token;
    return answer;
  } finally {
    waiting = undefined;
    if (child === undefined) await $.process.close({ token }).catch(() => undefined);
  }
}

async function talk($: Engine, token: Child, line: string): Promise<string | undefined> {
  for (const text of `${line}\n`.match(PIECE) ?? []) await $.process.send({ token, text });
  let answer = "";
  while (!answer.endsWith("\n")) {
    const piece = await $.process.read({ token });
    if ("exit" in piece) return undefined;
    if ("text" in piece && piece.stream === "stdout") answer += piece.text;
  }
  return answer;
}
