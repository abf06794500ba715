// How each state looks and reads.

import { app } from "./state.svelte";
import type { Message, State, Status } from "./types";
import { clock, say, t, withLabels } from "./words";

export type Tone = "plain" | "brand" | "good" | "warn" | "bad";

export const TONES: Record<State, Tone> = {
  not_installed: "plain",
  installed: "brand",
  working: "good",
  basic: "warn",
  paused: "warn",
  needs_repair: "bad",
  bypassed: "bad",
};

/** A name from the back end as it appears in a message's id. */
export function dashed(name: string): string {
  return name.replaceAll("_", "-");
}

export function headline({ state, managed, paused_until, seen_at }: Status): string {
  if (state === "installed" && managed) return t("headline-managed");
  return t(`headline-${dashed(state)}`, { at: clock(paused_until ?? seen_at) });
}

/** `mcp__gmail__send` as "gmail › send". */
export function toolName(tool: string): string {
  return tool.replace(/^mcp__/, "").replace("__", " › ");
}

/** A preset's name, or the sentence of a rule as it stands now. */
export function ruleName(id: string, formerly: Message | null = null): string {
  const { rules, company_rules } = app.overview.policy;
  const sentence =
    [...rules, ...company_rules].find((rule) => rule.id === id)?.sentence ?? formerly;
  return sentence ? say(sentence) : t(`preset-${dashed(id.split(":")[0] ?? "")}`);
}

export function folderName(path: string): string {
  return withLabels(path.split(/[/\\]/).at(-1) ?? path);
}
