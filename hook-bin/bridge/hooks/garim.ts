// Asks the `garim` program. Whatever goes wrong is thrown, and each hook's catch fails closed.

import type { AgentSpec, ClassicResult, EngineInterface as Engine } from "claude-code";
import { exchange } from "./child";
import type { Delivery } from "./delivery";
import { installed } from "./installed";

/** Whatever is absent stays as it was. */
export interface Verdict {
  readonly checked?: boolean;
  readonly texts?: readonly string[];
  readonly files?: readonly (string | null)[];
  readonly input?: Record<string, unknown>;
  readonly delivery?: Delivery;
  readonly needs_own_check?: boolean;
  readonly is_a_send?: boolean;
  readonly twins?: Readonly<Record<string, AgentSpec | null>>;
  readonly result?: ClassicResult & { readonly ask?: string };
  readonly refuse?: string;
  readonly notice?: string;
  readonly as_typed?: string;
}

export interface Route {
  readonly source: string;
  readonly tool_use_id?: string | undefined;
  readonly as_typed?: readonly string[];
  readonly files?: readonly object[];
}

/** What Claude Code tells only its classic hooks. */
interface Facts {
  readonly session_id?: string | undefined;
  readonly tool_use_id?: string;
  readonly agent_id?: string;
  readonly cwd?: string | undefined;
  readonly transcript_path?: string;
}

let facts: Facts = {};
let folder: string | undefined;
let hearsHooks = false;
let latest: Facts = {};

/**
 * Under an organisation's settings, the hooks' events pass the bridge by. It may then still refuse a
 * call, but its "ask" and its "allow" are ignored, so the hooks in settings.json say those.
 */
export function isLimited(): boolean {
  return !hearsHooks;
}

export function hear(e: Facts): void {
  hearsHooks = true;
  latest = e;
  learn(e);
}

export function learn(e: Facts): void {
  if (e.agent_id !== undefined) return;
  folder = e.cwd;
  if (e.transcript_path !== undefined) facts = { transcript_path: e.transcript_path };
}

/** A subagent may work apart from the conversation. */
export function mainFolder(): string | undefined {
  return folder;
}

/** A tool's result comes right after its hook, which has said where. Asking would take as long as masking. */
async function place($: Engine, id: unknown): Promise<Facts> {
  if (id !== undefined && id === latest.tool_use_id)
    return { session_id: latest.session_id, cwd: latest.cwd };
  const [session_id, cwd] = await Promise.all([$.session.id(), $.session.cwd()]);
  return { session_id, cwd };
}

export async function ask($: Engine, event: string, fields: object): Promise<Verdict> {
  const where = await place($, "tool_use_id" in fields ? fields.tool_use_id : undefined);
  const common = { hook_event_name: `bridge.${event}`, is_limited: isLimited() };
  return send($, { ...facts, ...where, ...common, ...fields });
}

export async function send($: Engine, event: object): Promise<Verdict> {
  const verdict = JSON.parse(
    await exchange($, JSON.stringify({ ...event, garim_bridge: installed.build })),
  ) as Verdict;
  if (verdict.checked !== true) throw new Error("garim did not answer");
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
