// Words, numbers and times in the person's language.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { KINDS } from "./kinds";
import { app } from "./state.svelte";
import type { Argument, Counts, Language, Message } from "./types";

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGES: readonly (readonly [Language, string])[] = [
  ["ko", "한국어"],
  ["zh-Hant", "繁體中文"],
  ["en", "English"],
];

const shared = import.meta.glob<string>("../../hook-bin/locales/*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const own = import.meta.glob<string>("../locales/*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const bundles = new Map<Language, FluentBundle>();

/** The window's own messages come last: they replace those that name a terminal command. */
function bundle(): FluentBundle {
  const { language } = app.overview;
  const known = bundles.get(language);
  if (known) return known;
  const made = new FluentBundle(language, { useIsolating: false });
  for (const [path, text] of [...Object.entries(shared), ...Object.entries(own)]) {
    if (path.includes(`/${language}/`))
      made.addResource(new FluentResource(text), { allowOverrides: true });
  }
  bundles.set(language, made);
  return made;
}

export function has(id: string): boolean {
  return bundle().hasMessage(id);
}

export function t(id: string, values: Record<string, FluentVariable> = {}): string {
  const pattern = bundle().getMessage(id)?.value;
  return pattern ? bundle().formatPattern(pattern, values, []) : id;
}

export function say(message: Message): string {
  const values = Object.entries(message.arguments).map(
    ([name, value]) => [name, plain(value)] as const,
  );
  return t(message.id, Object.fromEntries(values));
}

function plain(argument: Argument): FluentVariable {
  if (typeof argument !== "object") return argument;
  return "id" in argument ? say(argument) : sayCounts(argument);
}

export function sayCounts(counts: Counts): string {
  const parts = KINDS.flatMap((kind) => {
    const count = counts[kind];
    return count ? [t(`count-${kind}`, { count })] : [];
  });
  return parts.join(t("list-separator"));
}

/** The log has `<name>` or `<name#3fa91c07d2e1>` in place of a value. This puts that in the person's language. */
export function withLabels(logged: string): string {
  return logged.replace(/<([a-z]+)(?:#[0-9a-f]+)?>/g, (whole, kind: string) =>
    has(`label-${kind}`) ? `<${t(`label-${kind}`)}>` : whole,
  );
}

export function number(value: number): string {
  return value.toLocaleString(app.overview.language);
}

export function isToday(timestamp: string | null): boolean {
  return new Date(timestamp ?? 0).toDateString() === new Date().toDateString();
}

/** The time alone for today, with the date for any other day. */
export function clock(timestamp: string | null): string {
  const moment = new Date(timestamp ?? 0);
  const date = isToday(timestamp) ? {} : ({ month: "short", day: "numeric" } as const);
  return moment.toLocaleString(app.overview.language, {
    ...date,
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
}

export function day(date: string): string {
  return new Date(`${date}T12:00`).toLocaleDateString(app.overview.language, {
    month: "short",
    day: "numeric",
  });
}
