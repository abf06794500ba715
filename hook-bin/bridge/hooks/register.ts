// The bridge. It hands everything bound for the model to `garim`, and tool calls on their way back.
// It holds no rule of its own: only wiring, and what to do when `garim` does not answer.
//
// Claude Code skips a hook that fails, so each has a catch. A client that is too old rejects the
// whole module over an event name that it does not know, and the hooks then say so.

import type { EngineInterface as Engine, Register } from "claude-code";
import { registerAgents, registerTwins } from "./agents";
import { registerBatches } from "./batches";
import { registerCalls } from "./calls";
import { registerClassic } from "./classic";
import { COMMAND, registerCommand, runCommand, withoutArguments } from "./command";
import { ask, isLimited, learn, mask, maskOne, startTurn, tellOnce } from "./garim";
import { installed } from "./installed";
import {
  contentsOf,
  isBoundForTheModel,
  isPrompt,
  QUEUED_PROMPT,
  rewritten,
  routeOf,
  withheld,
} from "./rows";
import { registerShow } from "./show";
import { registerSparing } from "./spare";

/** Prompts that the person chose to send as typed, the latest last. */
let asTyped: readonly string[] = [];
let seesPrompts = false;

function withhold($: Engine): string {
  tellOnce($, installed.withheldNotice);
  return installed.withheld;
}

export const register: Register = (on) => {
  on("session.start", async ($, e, next) => {
    await Promise.allSettled([registerCommand($), registerShow($), registerTwins($)]);
    return next(e);
  });

  on("prompt.submit", async ($, e, next) => {
    seesPrompts = true;
    startTurn();
    await registerTwins($);
    if (isLimited()) {
      const [{ transcriptPath }, cwd] = await Promise.all([$.session.info(), $.session.cwd()]);
      learn({ transcript_path: transcriptPath, cwd });
    }
    // A command's arguments were dealt with at `command.run`.
    if (e.command !== undefined) return next(e);
    const loaded = { hooks: await $.settings.read({ key: "hooks" }) };
    const verdict = await ask($, "prompt", { text: e.text, origin: e.origin.kind, loaded });
    if (verdict.refuse !== undefined) return { drop: verdict.refuse };
    if (verdict.as_typed !== undefined) asTyped = [...asTyped.slice(-7), verdict.as_typed];
    return next({ ...e, text: verdict.texts?.[0] ?? e.text });
  }).catch((_, e, next) => (next.called ? next(e) : { drop: installed.stopped }));

  on("command.run", async ($, e, next) => {
    if (e.command === COMMAND) return runCommand($, e);
    if (e.args === "") return next(e);
    const verdict = await ask($, "prompt", {
      text: e.args,
      origin: e.origin.kind,
      command: e.command,
    });
    if (verdict.refuse !== undefined) return { text: verdict.refuse };
    return next({ ...e, args: verdict.texts?.[0] ?? e.args });
  }).catch((_, e, next) => (next.called ? next(e) : { text: installed.stopped }));

  on("session.append", async ($, e, next) => {
    if (!isBoundForTheModel(e)) return next(e);
    const { texts, files } = contentsOf(e);
    const masked = await mask($, e.door === "command" ? texts.map(withoutArguments) : texts, {
      ...routeOf(e),
      files,
      as_typed: isPrompt(e) ? asTyped : [],
    });
    if (masked === undefined) return next(withheld(e, installed.withheld));
    const [text, file] = [masked.texts.values(), masked.files.values()];
    return next(
      rewritten(
        e,
        () => text.next().value ?? installed.withheld,
        () => file.next().value ?? null,
      ),
    );
  }).catch(($, e, next) => next(next.called ? e : withheld(e, withhold($))));

  on("prompt.attachment", async ($, e, next) => {
    const result = await next(e);
    if (typeof result.text !== "string") return result;
    const route = { source: e.type, as_typed: e.type === QUEUED_PROMPT ? asTyped : [] };
    return { ...result, text: await maskOne($, result.text, route) };
  }).catch(($) => ({ text: withhold($) }));

  on("skill.prompt", async ($, e, next) => {
    const result = await next(e);
    return { ...result, text: await maskOne($, result.text, { source: "skill" }) };
  }).catch(($) => ({ text: withhold($) }));

  on("tool.describe", async ($, e, next) => {
    const result = await next(e);
    // Claude Code's own descriptions are the same for everyone.
    if (!e.tool.startsWith(installed.tools.connector)) return result;
    return {
      ...result,
      description: await maskOne($, result.description, { source: "tool_description" }),
    };
  }).catch(($) => ({ description: withhold($) }));

  on("prompt.compose", async ($, e, next) => {
    const { sections } = await next(e);
    const masked = await mask(
      $,
      sections.map((section) => section.text),
      { source: "system_prompt" },
    );
    if (masked === undefined) return { sections: [] };
    return {
      sections: sections.map((section, at) => ({ ...section, text: masked.texts[at] ?? "" })),
    };
  }).catch(($) => {
    withhold($);
    return { sections: [] };
  });

  on("prompt.mention", async ($, e, next) => {
    const { refuse } = await ask($, "mention", { path: e.path });
    return refuse === undefined ? next(e) : { deny: refuse };
  }).catch((_, e, next) => (next.called ? next(e) : { deny: installed.stopped }));

  registerBatches(on);
  registerCalls(on);
  registerAgents(on);
  registerClassic(on, () => seesPrompts);
  registerSparing(on);
};
