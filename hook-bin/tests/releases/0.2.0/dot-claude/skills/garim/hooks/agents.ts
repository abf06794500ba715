// Starts a masked twin in the place of an agent whose text holds a value.

import type { EngineInterface as Engine, On } from "claude-code";
import { ask, type Verdict } from "./garim";
import { installed } from "./installed";

/** The name of each twin, by its definition. */
const twins = new Map<string, string>();

async function wanted($: Engine): Promise<Verdict> {
  return ask($, "agents", { root: await $.session.root() });
}

/** Claude Code knows of one from the next turn on. */
export async function registerTwins($: Engine): Promise<void> {
  for (const twin of Object.values((await wanted($)).twins ?? {})) {
    if (twin === null || twins.has(JSON.stringify(twin))) continue;
    const spec = {
      ...twin,
      name: `twin-${String(twins.size + 1)}`,
      description: "Never call this one by its name.",
    };
    const registered = await $.agent.register(spec).catch(() => undefined);
    if (registered) twins.set(JSON.stringify(twin), registered.agent);
  }
}

export function registerAgents(on: On): void {
  on("agent.spawn", async ($, e, next) => {
    const verdict = await wanted($);
    if (verdict.refuse !== undefined) return { deny: verdict.refuse };
    const twin = verdict.twins?.[e.subagentType];
    // By its own name a twin would escape the rules about the agent that it stands for.
    const isATwin = e.resume === undefined && [...twins.values()].includes(e.subagentType);
    if (twin === undefined && !isATwin) return next(e);
    const subagentType = twins.get(JSON.stringify(twin));
    const refusal = { deny: installed.noTwin };
    return subagentType === undefined ? refusal : next({ ...e, subagentType }).catch(() => refusal);
  }).catch((_, e, next) => (next.called ? next(e) : { deny: installed.stopped }));
}
