// Which of Claude Code's settings are on show, and the one way to change them.

import { approval } from "../../approval.svelte";
import { app } from "../../state.svelte";
import type { Treatment, PermissionMode, Scope, SettingsEdit } from "../../types";
import type { Tone } from "../../status";
import { t } from "../../words";

class Chosen {
  project = $state<string | null>(null);
  /** Where something new goes. */
  scope = $state<Scope>("user");
}

export const chosen = new Chosen();

export const FATE_TONES: Record<Treatment, Tone> = {
  runs: "brand",
  classifier: "plain",
  asks: "warn",
  refused: "bad",
};

/** Resolves to whether the person approved it. */
export async function change(
  edit: SettingsEdit,
  scope = chosen.scope,
  project = chosen.project,
): Promise<boolean> {
  const wasApplied = await approval.ask({ purpose: "edit", project, scope, edit });
  if (wasApplied) app.tell("claude-saved");
  return wasApplied;
}

export function modeName(mode: PermissionMode): string {
  return t("mode-name", { mode });
}
