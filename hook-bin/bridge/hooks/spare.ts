// While the bridge does their work, Garim's own hooks would each start a process that does nothing.
// So they are left out of the settings that Claude Code runs under. It reads them anew, with the
// hooks, as soon as the bridge is unloaded or has crashed.

import type { On } from "claude-code";
import { installed } from "./installed";

interface HookGroup {
  readonly matcher?: string;
  readonly hooks: readonly { readonly command?: string; readonly args?: readonly string[] }[];
}

const SPARED = new Set(["PostToolUse", "PostToolUseFailure", "PostToolBatch", "MessageDisplay"]);
/** A call that can change or send something is still heard both ways. */
const ACTING = `^(?!(${installed.tools.fileReaders.join("|")})$)`;

function spared(event: string, group: HookGroup): HookGroup[] {
  const own = group.hooks.filter(({ command }) => command === installed.binary);
  const theirs = { ...group, hooks: group.hooks.filter((hook) => !own.includes(hook)) };
  const others = theirs.hooks.length > 0 ? [theirs] : [];
  if (own.length === 0) return [group];
  if (event === "PreToolUse") return [...others, { matcher: ACTING, hooks: own }];
  return SPARED.has(event) ? others : [group];
}

/** The hooks of a person's own install may be from another release, and would do the work again. */
function withoutGarims(group: HookGroup): HookGroup[] {
  const hooks = group.hooks.filter(
    ({ command = "", args }) => !/[/\\]garim(\.exe)?$/.test(command) || args?.[0] !== "hook",
  );
  return hooks.length > 0 ? [{ ...group, hooks }] : [];
}

export function registerSparing(on: On): void {
  on("settings.read", async (_, e, next) => {
    const read = await next(e);
    const all = read.value?.hooks as Record<string, readonly HookGroup[]> | undefined;
    // An organisation may keep any event from a person's own bridge.
    const isManaged = e.layers.some(({ source }) => source === "policy");
    if (all === undefined || e.source !== undefined) return read;
    if (isManaged && !installed.isForTheComputer) return read;
    const kept = (event: string, group: HookGroup): HookGroup[] =>
      installed.isForTheComputer ? withoutGarims(group) : spared(event, group);
    const hooks = Object.entries(all).map(
      ([event, groups]) => [event, groups.flatMap((group) => kept(event, group))] as const,
    );
    return { value: { ...read.value, hooks: Object.fromEntries(hooks) } };
  }).catch((_, e, next) => next(e));
}
