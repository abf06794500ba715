// Asks the `garim` program. Whatever goes wrong is thrown, and each hook's catch fails closed.

import type { EngineInterface as Engine } from "claude-code";
import { installed } from "./installed";

/** Whatever is absent stays as it was. */
export interface Verdict {
  readonly checked?: boolean;
  readonly texts?: readonly string[];
  readonly files?: readonly (string | null)[];
  readonly input?: unknown;
  readonly refuse?: string;
  readonly notice?: string;
  readonly as_typed?: boolean;
}

export interface Route {
  readonly source: string;
  readonly tool_use_id?: string | undefined;
  readonly as_typed?: readonly string[];
  readonly files?: readonly { readonly pdf?: unknown }[];
}

const TIMEOUT_MS = 30_000;

export async function ask($: Engine, event: string, fields: object): Promise<Verdict> {
  const [session_id, cwd] = await Promise.all([$.session.id(), $.session.cwd()]);
  const common = {
    hook_event_name: `bridge.${event}`,
    garim_bridge: installed.build,
    session_id,
    cwd,
  };
  const stdin = JSON.stringify({ ...common, ...fields });
  const run = await $.process.run([installed.binary, "hook"], { stdin, timeoutMs: TIMEOUT_MS });
  const verdict = JSON.parse(run.stdout) as Verdict;
  if (run.exitCode !== 0 || verdict.checked !== true) throw new Error("garim did not answer");
  if (verdict.notice !== undefined) $.ui.log(verdict.notice);
  return verdict;
}

export interface Masked {
  readonly texts: readonly string[];
  /** For each file, the text that takes its place. */
  readonly files: readonly (string | null)[];
}

/** What the model may have, or `undefined` if Garim withholds it. */
export async function mask(
  $: Engine,
  texts: readonly string[],
  route: Route,
): Promise<Masked | undefined> {
  if (texts.every((text) => text === "") && !route.files?.length) return { texts, files: [] };
  const verdict = await ask($, "text", { texts, ...route });
  if (verdict.refuse === undefined) {
    return { texts: verdict.texts ?? texts, files: verdict.files ?? [] };
  }
  tellOnce($, verdict.refuse);
  return undefined;
}

export async function maskOne($: Engine, text: string, route: Route): Promise<string> {
  return (await mask($, [text], route))?.texts[0] ?? installed.withheld;
}

const told = new Set<string>();

/** One fault withholds many texts. The person hears of it once for each prompt. */
export function tellOnce($: Engine, notice: string): void {
  if (!told.has(notice)) $.ui.log(notice);
  told.add(notice);
}

export function startTurn(): void {
  told.clear();
}
