// How each state looks and reads.

import type { State, Status } from "./types";
import { clock, t } from "./words";

export type Tone = "plain" | "brand" | "good" | "warn" | "bad";

export const TONES: Record<State, Tone> = {
  not_installed: "plain",
  installed: "brand",
  working: "good",
  basic: "warn",
  paused: "warn",
  needs_repair: "bad",
};

/** A name from the back end as it appears in a message's id. */
export function dashed(name: string): string {
  return name.replaceAll("_", "-");
}

export function headline({ state, paused_until, seen_at }: Status): string {
  return t(`headline-${dashed(state)}`, { at: clock(paused_until ?? seen_at) });
}

/** `mcp__gmail__send` as "gmail › send". */
export function toolName(tool: string): string {
  return tool.replace(/^mcp__/, "").replace("__", " › ");
}

/** For a preset's name, or `policy:` and a line. */
export function ruleName(rule: string): string {
  const [name = "", line] = rule.split(":");
  return line ? t("rules-on-line", { line }) : t(`preset-${dashed(name)}`);
}

export function folderName(path: string): string | undefined {
  return path.split(/[/\\]/).at(-1);
}
