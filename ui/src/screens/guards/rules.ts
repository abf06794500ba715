// A rule as a sentence, and as the fields of its form.

import { api } from "../../api";
import { app } from "../../state.svelte";
import { dashed } from "../../status";
import type { Edit, Level, Placed, Rule } from "../../types";
import { t } from "../../words";

const INPUT = "tool_input.";
const FIELD_TESTS = ["equals", "one_of", "matches", "not_matches"] as const;
export const TESTS = ["user_approval", "rate_limit", ...FIELD_TESTS] as const;
export type Test = (typeof TESTS)[number];

export interface Form {
  matcher: string;
  test: Test;
  field: string;
  /** A list has one item to a line. */
  value: string;
  keywords: string;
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
  max: null,
  per: null,
  cooldown: null,
  on_fail: "deny",
  reason: null,
};

const testsOf = (rule: Rule): Test[] =>
  rule.check ? [rule.check] : FIELD_TESTS.filter((test) => rule[test] !== null);
const valuesOf = (rule: Rule, test: Test): string[] =>
  test === "user_approval" || test === "rate_limit" ? [] : [rule[test] ?? []].flat();
const fieldOf = (rule: Rule): string => rule.field?.replace(INPUT, "") ?? "";
const lines = (text: string): string[] =>
  text.split("\n").flatMap((line) => (line.trim() ? [line.trim()] : []));

export function formOf(placed?: Placed): Form {
  const { matcher, rule } = placed ?? { matcher: "", rule: NOTHING };
  const test = testsOf(rule)[0] ?? "user_approval";
  const isLimit = test === "rate_limit";
  return {
    matcher,
    test,
    field: fieldOf(rule),
    value: valuesOf(rule, test).join("\n"),
    keywords: rule.approval_keywords?.join("\n") ?? "",
    max: isLimit ? String(rule.max ?? "") : "20",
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
  if (test === "user_approval") {
    const keywords = lines(form.keywords);
    return { ...rule, check: test, approval_keywords: keywords.length > 0 ? keywords : null };
  }
  if (test === "rate_limit") {
    const max = form.max.trim() ? Number(form.max) : null;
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

export function sentence(rule: Rule): string {
  const parts = testsOf(rule).flatMap((test) => {
    if (test !== "rate_limit") {
      const value = valuesOf(rule, test).join(t("list-separator"));
      return [t(`sentence-${dashed(test)}`, { field: fieldOf(rule), value })];
    }
    const { max, per, cooldown } = rule;
    return [
      ...(max && per ? [t("sentence-most", { max, per: sayLength(per) })] : []),
      ...(cooldown ? [t("sentence-apart", { cooldown: sayLength(cooldown) })] : []),
    ];
  });
  return [...parts, t(`sentence-${rule.on_fail}`)].join(" ");
}

/** Changes the policy as the person `saw` it, and offers the way back. */
export async function editPolicy(saw: string, edit: Edit): Promise<void> {
  const wasSound = !app.overview.policy.mistake;
  const text = await api.editPolicy(saw, edit);
  const undo = (): Promise<string> => api.editPolicy(text, { change: "text", text: saw });
  app.tell(
    edit.change === "remove" ? "rules-removed" : "rules-saved",
    {},
    wasSound ? undo : undefined,
  );
  await app.refresh();
}
