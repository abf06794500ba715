// A tool call on its way back. `garim` decides it once, and each later event goes by that verdict.

import type { Args, EngineInterface as Engine, On, ResultOf, ToolCallArgs } from "claude-code";
import { restoredEarly, sendsAfter } from "./batches";
import { ask, isLimited, learn, mainFolder, modeOf, tellOnce, type Verdict } from "./garim";
import { installed } from "./installed";
import { fetchPage } from "./web";

/** The calls under way, by their ids. */
const verdicts = new Map<string | undefined, Verdict>();
/** Those that the bridge itself runs. Claude Code's hooks hear of each twice. */
const own = new Set<string | undefined>();

/** Those whose dialog has Garim's own question. */
const shown = new Set<string | undefined>();
/** Whose each one is. */
const agents = new Map<string | undefined, string | undefined>();

export function isOwnCall(id: string | undefined): boolean {
  return own.has(id);
}

/** A call that the bridge runs obeys no rule by itself, so any rule must get the real values first. */
async function meetsARule(
  $: Engine,
  tool: string,
  input: Record<string, unknown>,
): Promise<boolean> {
  const { decision, rule, setting, plugin } = await $.tool.check({ tool, input });
  return decision === "deny" || (decision === "ask" && (rule ?? setting ?? plugin) !== undefined);
}

async function decide($: Engine, e: Args<"tool.call">): Promise<Verdict> {
  const { tool, tool_use_id, agentId, ...tool_input } = e;
  const call = { tool_name: tool, tool_use_id, tool_input, agent_id: agentId };
  if (isLimited() && agentId === undefined) learn({ cwd: await $.session.cwd() });
  const verdict = await ask($, "call", {
    ...call,
    later: sendsAfter(tool_use_id, agentId),
    permission_mode: modeOf(agentId),
    root: await $.session.root(),
  });
  if (isLimited() && verdict.has_no_rule === true && verdict.timing === "at_once") {
    const { decision } = await $.tool.check({ tool, input: verdict.input ?? {} });
    if (decision === "ask") await ask($, "shown", { tool_use_id });
  }
  if (verdict.timing !== "when_it_runs") return verdict;
  const isEarly =
    (modeOf(agentId) !== "auto" && (await worksApart($, agentId))) ||
    (await meetsARule($, tool, verdict.input ?? {}));
  return isEarly ? { ...verdict, timing: "at_once" } : verdict;
}

async function worksApart($: Engine, agent: string | undefined): Promise<boolean> {
  return agent !== undefined && mainFolder() !== (await $.session.cwd());
}

/** Only the second way runs in a subagent's own folder. In plan mode it would be judged with its values. */
async function runWithValues(
  $: Engine,
  { tool, agentId }: Args<"tool.run">,
  input: Record<string, unknown>,
  signal: AbortSignal,
): Promise<ResultOf["tool.run"]> {
  const { deny, isError, text, result } = await (agentId === undefined ||
  !(await worksApart($, agentId))
    ? $.tool.call({ ...input, tool } as ToolCallArgs)
    : $.agent.call({ tool, input, agentId }, { signal }));
  if (deny !== undefined) return { deny };
  return isError === true ? { deny: text ?? "" } : { result };
}

export function registerCalls(on: On): void {
  on("tool.call", async ($, e, next) => {
    const isOwn = next.origin.plugin === "garim";
    const verdict = await (isOwn ? ask($, "run", { tool_use_id: e.tool_use_id }) : decide($, e));
    if (verdict.refuse !== undefined) return { deny: verdict.refuse };
    verdicts.set(e.tool_use_id, verdict);
    agents.set(e.tool_use_id, e.agentId);
    if (isOwn) own.add(e.tool_use_id);
    if (verdict.timing?.startsWith("at_once") === true) restoredEarly.add(e.agentId);
    try {
      return await next(verdict.timing === "when_it_runs" ? e : { ...e, ...verdict.input });
    } finally {
      verdicts.delete(e.tool_use_id);
      agents.delete(e.tool_use_id);
      own.delete(e.tool_use_id);
      shown.delete(e.tool_use_id);
    }
  }).catch(($, e, next) => {
    if (next.called) return next(e);
    tellOnce($, installed.stopped);
    return { deny: installed.stopped };
  });

  on("classic.PreToolUse", async (_, e, next) => {
    const theirs = await next(e);
    if (theirs.deny !== undefined) return theirs;
    const { ask, additionalContext = [] } = verdicts.get(e.tool_use_id)?.result ?? {};
    if (ask === undefined && additionalContext.length === 0) return theirs;
    if (ask !== undefined) shown.add(e.tool_use_id);
    const reply = ask === undefined ? theirs : { ask, updatedInput: theirs.updatedInput };
    return {
      ...reply,
      additionalContext: [...(theirs.additionalContext ?? []), ...additionalContext],
    };
  }).catch(() => ({ deny: installed.stopped }));

  on("tool.check", async (_, e, next) => {
    const [result, verdict] = [await next(e), verdicts.get(e.tool_use_id)];
    const isAHooksQuestion = result.decision === "ask" && result.hook !== undefined;
    // Claude Code may take this question for a yes.
    if (own.has(e.tool_use_id) && isAHooksQuestion)
      return { decision: "deny", reason: `${result.reason ?? ""} ${installed.unasked}` };
    if (isLimited() && verdict?.result?.ask !== undefined && !isAHooksQuestion)
      return result.decision === "deny" ? result : { decision: "deny", reason: installed.noHooks };
    // A question that is put anew comes without "don't ask again".
    const isAnew =
      result.decision === "ask" && verdict?.has_no_rule === true && verdict.timing === "at_once";
    return isAnew
      ? { decision: "ask", reason: verdict.result?.ask ?? `Garim: ${result.reason ?? e.tool}` }
      : result;
  }).catch(() => ({ decision: "deny", reason: installed.stopped }));

  // No call with values in it goes to the server to be judged.
  on("tool.judge", (_, e, next) => {
    const { timing, result, is_approved } = verdicts.get(e.tool_use_id) ?? {};
    const hasValues = own.has(e.tool_use_id) || timing?.startsWith("at_once") === true;
    if (isLimited() && hasValues) return { decision: "deny", reason: installed.limited };
    // The bridge runs only what has been judged with its tags.
    if (timing === "at_once_and_unjudged" || own.has(e.tool_use_id)) return { decision: "allow" };
    if (is_approved === true) return { decision: "allow" };
    if (timing === "at_once") return { decision: "ask", reason: result?.ask };
    // Claude Code would have it judged anew, after the earlier calls of its reply as they ran.
    return restoredEarly.has(agents.get(e.tool_use_id))
      ? { decision: "deny", reason: installed.again }
      : next(e);
  }).catch(() => ({ decision: "deny", reason: installed.stopped }));

  on("tool.run", async ($, e, next) => {
    if (e.tool === "WebFetch") return fetchPage($, e, () => next(e));
    const { timing, input = {}, is_for_a_batch } = verdicts.get(e.tool_use_id) ?? {};
    if (is_for_a_batch === true)
      await ask($, "allowed", { tool_use_id: e.tool_use_id, was_shown: shown.has(e.tool_use_id) });
    return timing === "when_it_runs" ? runWithValues($, e, input, next.signal) : next(e);
  }).catch((_, e, next) => (next.called ? next(e) : { deny: installed.stopped }));
}
