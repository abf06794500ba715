// A tool call on its way back. `garim` decides it once, and says in a Delivery what is to be answered
// at each later step. This file reports the facts, and carries that out.

import type { Args, EngineInterface as Engine, On, ResultOf, ToolCallArgs } from "claude-code";
import { latestReply, sendsAfter } from "./batches";
import type { Delivery, Override } from "./delivery";
import { ask, isLimited, learn, mainFolder, tellOnce, type Verdict } from "./garim";
import { installed } from "./installed";
import { fetchPage } from "./web";

interface Underway {
  readonly delivery: Exclude<Delivery, { kind: "refused" }>;
  /** The call's input with its values in, if it has any. */
  readonly input: Verdict["input"];
  /** What Garim asks the person, and what it tells the model. */
  readonly words: Verdict["result"];
  /** The bridge makes this call itself, for another one. Claude Code's hooks hear of both. */
  readonly isMadeAnew: boolean;
  /** Its dialog has Garim's own question. */
  hasGarimsQuestion: boolean;
}

/** The calls that are under way, by their ids. */
const calls = new Map<string | undefined, Underway>();
let deciding: Promise<unknown> = Promise.resolve();

export function isMadeAnew(id: string | undefined): boolean {
  return calls.get(id)?.isMadeAnew === true;
}

/** The calls of a reply are decided in the order in which Claude wrote them. */
function decideInTurn($: Engine, e: Args<"tool.call">): Promise<Verdict> {
  const turn = deciding.then(() => decide($, e));
  deciding = turn.catch(() => undefined);
  return turn;
}

async function decide($: Engine, e: Args<"tool.call">): Promise<Verdict> {
  const { tool, tool_use_id, agentId, ...tool_input } = e;
  if (isLimited() && agentId === undefined) learn({ cwd: await $.session.cwd() });
  const facts = {
    tool_name: tool,
    tool_use_id,
    tool_input,
    agent_id: agentId,
    root: await $.session.root(),
    reply: latestReply(agentId),
    later: sendsAfter(tool_use_id, agentId),
    works_apart: agentId !== undefined && mainFolder() !== (await $.session.cwd()),
  };
  const verdict = await ask($, "call", facts);
  if (verdict.needs_own_check !== true) return verdict;
  const own_check = await $.tool.check({ tool, input: verdict.input ?? {} });
  return ask($, "call", { ...facts, own_check });
}

/** `said` is the reason that Claude Code or another hook gave for its own answer. */
function overridden(override: Override, call: Underway, said: string): ResultOf["tool.check"] {
  switch (override.decision) {
    case "allow":
      return { decision: "allow" };
    case "ask":
      return { decision: "ask", reason: call.words?.ask ?? `Garim: ${said}` };
    case "deny": {
      const refusal = installed.refusals[override.cause];
      // These words speak of another hook's question, and so come after it.
      const reason = override.cause === "too_late_to_ask" ? `${said} ${refusal}` : refusal;
      return { decision: "deny", reason };
    }
  }
}

function overrideOf(theirs: ResultOf["tool.check"], { delivery }: Underway): Override | null {
  switch (theirs.decision) {
    case "allow":
      return delivery.if_allowed;
    case "ask":
      return theirs.hook === undefined ? delivery.if_asked : delivery.if_a_hook_asks;
    case "deny":
      return null;
  }
}

function asAResult({ deny, isError, text, result }: ResultOf["tool.call"]): ResultOf["tool.run"] {
  if (deny !== undefined) return { deny };
  return isError === true ? { deny: text ?? "" } : { result };
}

export function registerCalls(on: On): void {
  on("tool.call", async ($, e, next) => {
    const isMadeAnew = next.origin.plugin === "garim";
    const { refuse, delivery, input, result } = isMadeAnew
      ? await ask($, "run", { tool_use_id: e.tool_use_id })
      : await decideInTurn($, e);
    if (delivery === undefined || delivery.kind === "refused") {
      return { deny: refuse ?? installed.stopped };
    }
    calls.set(e.tool_use_id, {
      delivery,
      input,
      words: result,
      isMadeAnew,
      hasGarimsQuestion: false,
    });
    try {
      return await next(delivery.kind === "at_once" ? { ...e, ...input } : e);
    } finally {
      calls.delete(e.tool_use_id);
    }
  }).catch(($, e, next) => {
    if (next.called) return next(e);
    tellOnce($, installed.stopped);
    return { deny: installed.stopped };
  });

  on("classic.PreToolUse", async (_, e, next) => {
    const theirs = await next(e);
    const call = calls.get(e.tool_use_id);
    if (theirs.deny !== undefined || call?.words === undefined) return theirs;
    const contexts = [theirs, call.words].flatMap((result) => result.additionalContext ?? []);
    if (call.words.ask === undefined) return { ...theirs, additionalContext: contexts };
    call.hasGarimsQuestion = true;
    return { ask: call.words.ask, updatedInput: theirs.updatedInput, additionalContext: contexts };
  }).catch(() => ({ deny: installed.stopped }));

  on("tool.check", async (_, e, next) => {
    const theirs = await next(e);
    const call = calls.get(e.tool_use_id);
    const override = call && overrideOf(theirs, call);
    return override ? overridden(override, call, theirs.reason ?? e.tool) : theirs;
  }).catch(() => ({ decision: "deny", reason: installed.stopped }));

  on("tool.judge", (_, e, next) => {
    const call = calls.get(e.tool_use_id);
    const override = call?.delivery.if_judged;
    return call && override ? overridden(override, call, e.tool) : next(e);
  }).catch(() => ({ decision: "deny", reason: installed.stopped }));

  on("tool.run", async ($, e, next) => {
    const { tool, tool_use_id, agentId, ...written } = e;
    const call = calls.get(tool_use_id);
    if (call === undefined) return next(e);
    const input = call.input ?? written;
    if (call.delivery.reports_when_allowed) {
      const { refuse } = await ask($, "allowed", {
        tool_name: tool,
        tool_use_id,
        tool_input: input,
        was_garims_question: call.hasGarimsQuestion,
      });
      if (refuse !== undefined) return { deny: refuse };
    }
    switch (call.delivery.runner) {
      case "claude_code":
        return next(e);
      case "page_fetcher":
        return fetchPage($, e, () => next(e));
      case "teller":
        return { result: "tag" in input ? String(input.tag) : "" };
      case "bridge":
        return asAResult(await $.tool.call({ ...input, tool } as ToolCallArgs));
      case "subagent":
        return asAResult(
          await $.agent.call({ tool, input, agentId: agentId ?? "" }, { signal: next.signal }),
        );
    }
  }).catch((_, e, next) => (next.called ? next(e) : { deny: installed.stopped }));
}
