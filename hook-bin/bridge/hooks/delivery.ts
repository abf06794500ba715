// Generated from the Rust code by `npm run types`.

export type Delivery = { "kind": "refused" } | { "kind": "as_written" } & Handling | { "kind": "at_once" } & Handling | { "kind": "when_it_runs" } & Handling;

export type Handling = { runner: Runner, 
/**
 * In place of the answer of Claude Code's permissions, if that is to allow the call.
 */
if_allowed: Override | null, 
/**
 * In place of that answer, if it is to ask.
 */
if_asked: Override | null, 
/**
 * In place of that answer, if it is to put the question of a hook.
 */
if_a_hook_asks: Override | null, 
/**
 * In place of the server's verdict, in a mode that asks for one.
 */
if_judged: Override | null, 
/**
 * Garim must hear of it once the call has been allowed, and before it runs.
 */
reports_when_allowed: boolean, };

export type Override = { "decision": "allow" } | { "decision": "ask" } | { "decision": "deny", cause: Refusal, };

export type Refusal = "follows_values" | "cannot_ask_instead" | "no_hooks" | "too_late_to_ask";

export type Runner = "claude_code" | "bridge" | "subagent" | "page_fetcher" | "teller";
