// What a company has locked, in words that say who has.

import { app } from "./state.svelte";
import type { Lock } from "./types";
import { t } from "./words";

export function who(): string {
  return app.overview.company.name ?? t("company-unnamed");
}

/** Why this way around protection is closed, if it is. */
export function locked(lock: Lock): string | undefined {
  if (!app.overview.company.locked.includes(lock)) return undefined;
  return t("company-locked", { lock, who: who() });
}

/** Who has set this key of the config, if the person cannot change it. */
export function fixed(key: string): string | undefined {
  return app.overview.company.fixed.includes(key) ? t("company-set", { who: who() }) : undefined;
}
