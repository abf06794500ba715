// A rule as the fields of its form.

import { approval } from "../../approval.svelte";
import { app } from "../../state.svelte";
import type { Level, PolicyEdit, Rule, RuleView } from "../../types";

const INPUT = "tool_input.";
const FIELD_TESTS = ["equals", "one_of", "matches", "not_matches"] as const;
/** These cover every send, with no tool or pattern to type. */
export const READY = [
  "only_to",
  "never_to",
  "max_recipients",
  "no_attachment",
  "hours",
  "send_limit",
  "send_approval",
] as const;
export const ADVANCED = ["user_approval", "rate_limit", ...FIELD_TESTS] as const;
export type Test = (typeof READY | typeof ADVANCED)[number];

export const isReady = (test: Test): boolean => READY.some((ready) => ready === test);
export const isALimit = (test: Test): boolean => test === "rate_limit" || test === "send_limit";

export interface Form {
  matcher: string;
  test: Test;
  field: string;
  /** A list has one item to a line. */
  value: string;
  keywords: string;
  from: string;
  until: string;
  isForWeekdays: boolean;
  max: string;
  per: string;
  cooldown: string;
  level: Level;
  reason: string;
}

const NOTHING: Rule = {
  field: null,
  equals: null,
  one_of: null,
  matches: null,
  not_matches: null,
  check: null,
  approval_keywords: null,
  to: null,
  from: null,
  until: null,
  weekdays_only: null,
  max: null,
  per: null,
  cooldown: null,
  on_fail: "deny",
  reason: null,
};

const testsOf = (rule: Rule): Test[] =>
  rule.check ? [rule.check] : FIELD_TESTS.filter((test) => rule[test] !== null);
const valuesOf = (rule: Rule): string[] =>
  rule.to ??
  FIELD_TESTS.map((test) => rule[test]).flatMap((value) =>
    value === null ? [] : [[value].flat()],
  )[0] ??
  [];
const fieldOf = (rule: Rule): string => rule.field?.replace(INPUT, "") ?? "";
const lines = (text: string): string[] =>
  text.split("\n").flatMap((line) => (line.trim() ? [line.trim()] : []));

export function formOf(placed?: RuleView): Form {
  const { matcher, rule } = placed ?? { matcher: "", rule: NOTHING };
  const test = testsOf(rule)[0] ?? "only_to";
  return {
    matcher,
    test,
    field: fieldOf(rule),
    value: valuesOf(rule).join("\n"),
    from: rule.from ?? "09:00",
    until: rule.until ?? "18:00",
    isForWeekdays: rule.weekdays_only ?? false,
    keywords: rule.approval_keywords?.join("\n") ?? "",
    max: isALimit(test) ? String(rule.max ?? "") : String(rule.max ?? 20),
    per: rule.per ?? "1h",
    cooldown: rule.cooldown ?? "",
    level: rule.on_fail,
    reason: rule.reason ?? "",
  };
}

/** What the form does not show of the `old` rule, such as a second test, is kept. */
export function ruleOf(form: Form, old: Rule = NOTHING): Rule {
  const { test } = form;
  const kept = testsOf(old)[0] === test ? old : NOTHING;
  const rule = { ...kept, on_fail: form.level, reason: form.reason.trim() || null };
  if (test === "user_approval" || test === "send_approval") {
    const keywords = lines(form.keywords);
    return { ...rule, check: test, approval_keywords: keywords.length > 0 ? keywords : null };
  }
  if (test === "only_to" || test === "never_to")
    return { ...rule, check: test, to: lines(form.value.replace(/[,;，、]/g, "\n")) };
  if (test === "no_attachment") return { ...rule, check: test };
  if (test === "hours") {
    const { from, until } = form;
    return { ...rule, check: test, from, until, weekdays_only: form.isForWeekdays || null };
  }
  const count = /^\d{1,9}$/.test(form.max.trim()) ? Number(form.max) : 0;
  if (test === "max_recipients") return { ...rule, check: test, max: count };
  if (test === "rate_limit" || test === "send_limit") {
    const max = form.max.trim() ? count : null;
    const per = max === null ? null : form.per;
    return { ...rule, check: test, max, per, cooldown: form.cooldown || null };
  }
  const field =
    form.field === fieldOf(old) ? old.field : INPUT + form.field.trim().replace(INPUT, "");
  return { ...rule, field, [test]: test === "one_of" ? lines(form.value) : form.value };
}

/** `1h` as "1 hour". Any other spelling stays as it was typed. */
export function sayLength(length: string): string {
  const units: Record<string, string> = { s: "second", m: "minute", h: "hour", d: "day" };
  const [, count, letter = ""] = /^(\d+)([smhd])$/.exec(length) ?? [];
  const unit = units[letter];
  const style = { style: "unit", unit, unitDisplay: "long" } as const;
  return unit ? Number(count).toLocaleString(app.overview.language, style) : length;
}

/** Shows the change to the policy as the person `saw` it. Resolves to whether they approved it. */
export async function editPolicy(saw: string, edit: PolicyEdit): Promise<boolean> {
  const isDone = await approval.ask({ purpose: "policy", saw, edit });
  if (isDone) app.tell("rules-saved");
  return isDone;
}
