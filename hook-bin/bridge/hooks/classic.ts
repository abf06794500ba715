// The events of the hooks in settings.json. The held child answers them, and the hook is told not
// to. So nothing is done twice, and nothing is left undone where the hooks are not loaded.

import type { ClassicResult, EngineInterface as Engine, On } from "claude-code";
import { isMadeAnew } from "./calls";
import { hear, send } from "./garim";
import { installed } from "./installed";

interface ClassicEvent {
  readonly session_id: string;
  readonly tool_use_id?: string;
}

/** `failed` is the answer if `garim` gives none. */
async function takeOver<Event extends ClassicEvent>(
  $: Engine,
  e: Event,
  next: (e: Event) => Promise<ClassicResult>,
  failed: ClassicResult = {},
): Promise<ClassicResult> {
  // Everyone hears of the call that this one runs for.
  if (isMadeAnew(e.tool_use_id)) return {};
  hear(e);
  const [theirs, ours] = await Promise.all([
    next({ ...e, garim_bridge: installed.build }),
    send($, e).then(
      ({ result = {} }) => result,
      () => failed,
    ),
  ]);
  const additionalContext = [theirs, ours].flatMap((result) => result.additionalContext ?? []);
  // Another hook's version of a result is masked on its way to the model.
  return { ...ours, ...theirs, ...(additionalContext.length > 0 && { additionalContext }) };
}

/** If prompts pass the bridge by, the hook must check them itself. */
export function registerClassic(on: On, seesPrompts: () => boolean): void {
  const stopped = { block: installed.stopped };
  on("classic.UserPromptSubmit", ($, e, next) => {
    hear(e);
    return seesPrompts() ? takeOver($, e, next, stopped) : next(e);
  });
  on("classic.PostToolBatch", ($, e, next) => takeOver($, e, next, stopped));
  on("classic.PreCompact", ($, e, next) => takeOver($, e, next, stopped));
  on("classic.PostToolUse", ($, e, next) => takeOver($, e, next));
  on("classic.PostToolUseFailure", ($, e, next) => takeOver($, e, next));
  on("classic.SessionStart", ($, e, next) => takeOver($, e, next));
  on("classic.SubagentStart", ($, e, next) => takeOver($, e, next));
  on("classic.Stop", ($, e, next) => takeOver($, e, next));
  on("classic.MessageDisplay", ($, e, next) => takeOver($, e, next));
  on("classic.ConfigChange", ($, e, next) => takeOver($, e, next));
}
