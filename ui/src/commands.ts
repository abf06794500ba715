// Generated from the Rust code by `npm run types`.

import { invoke } from "@tauri-apps/api/core";
import type * as T from "./types";

export const api = {
  overview: () => invoke<T.Overview>("overview", {}),
  propose: (request: T.ChangeRequest) => invoke<T.Proposal>("propose", {request}),
  approve: (id: number) => invoke<null>("approve", {id}),
  set: (setting: T.Setting) => invoke<null>("set", {setting}),
  startsAtLogin: (wanted: boolean | null) => invoke<boolean>("starts_at_login", {wanted}),
  isPublicDomain: (typed: string) => invoke<boolean>("is_public_domain", {typed}),
  allow: (list: T.List, typed: string) => invoke<boolean>("allow", {list, typed}),
  disallow: (typed: string) => invoke<boolean>("disallow", {typed}),
  turn: (kind: T.Kind, isOn: boolean) => invoke<null>("turn", {kind, isOn}),
  hide: (list: T.OwnList, all: string[]) => invoke<number>("hide", {list, all}),
  wordsIn: (request: Uint8Array) => invoke<string[]>("words_in", request),
  patternLike: (examples: string) => invoke<string>("pattern_like", {examples}),
  unhide: (list: T.OwnList, typed: string) => invoke<boolean>("unhide", {list, typed}),
  tryOwn: (list: T.OwnList, typed: string, sample: string) => invoke<T.Preview>("try_own", {list, typed, sample}),
  activity: (filter: T.Filter, limit: number) => invoke<T.Entry[]>("activity", {filter, limit}),
  hints: (tags: string[]) => invoke<T.Hint[]>("hints", {tags}),
  allowTag: (tag: string, list: T.List | null) => invoke<null>("allow_tag", {tag, list}),
  unlock: () => invoke<null>("unlock", {}),
  export: (filter: T.Filter) => invoke<number | null>("export", {filter}),
  preview: (request: Uint8Array) => invoke<T.Preview>("preview", request),
  pause: (minutes: number | null) => invoke<null>("pause", {minutes}),
  eraseValues: () => invoke<null>("erase_values", {}),
  show: (place: T.Place) => invoke<null>("show", {place}),
  tryPolicyRule: (matcher: string, rule: T.Rule) => invoke<T.RuleTrial>("try_policy_rule", {matcher, rule}),
  whatIf: (trial: T.Trial) => invoke<T.Forecast>("what_if", {trial}),
  addProject: () => invoke<null>("add_project", {}),
  changeRoutine: (project: string, change: T.RoutineChange) => invoke<null>("change_routine", {project, change}),
  claudeCode: (project: string | null) => invoke<T.ClaudeView>("claude_code", {project}),
  pickProject: () => invoke<string | null>("pick_project", {}),
  tryRule: (sentence: T.Sentence) => invoke<[string, T.Message]>("try_rule", {sentence}),
  tryHook: (form: T.HookForm) => invoke<T.HookTrial>("try_hook", {form}),
  foresee: (project: string | null, question: T.Question) => invoke<T.Outlook>("foresee", {project, question}),
};
