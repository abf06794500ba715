// The kinds of value, in the groups that share a colour.

import type { Counts, Kind } from "./types";

export const GROUPS = ["people", "email", "phone", "identity", "money", "other"] as const;
export type Group = (typeof GROUPS)[number];

/** The examples are made up, and read the same in every language. */
const TABLE: Record<Kind, readonly [Group, string?]> = {
  name: ["people"],
  address: ["people"],
  birth: ["people"],
  email: ["email", "tae.oh@example.com"],
  phone: ["phone", "010-5550-1234, +852 5550 1234"],
  rrn: ["identity", "900214-1234567"],
  hkid: ["identity", "Z555012(3)"],
  twid: ["identity", "Z155501232"],
  cnid: ["identity", "110101199002145552"],
  ssn: ["identity", "555-01-2345"],
  passport: ["identity", "M555A0123"],
  licence: ["identity", "11-22-555012-34"],
  customs: ["identity", "P555012345678"],
  vehicle: ["identity", "55가0123"],
  insurance: ["identity"],
  card: ["money", "4111 1111 1111 1111"],
  account: ["money", "110-555-012345"],
  iban: ["money", "DE92 5550 1234 0000 5550 12"],
  secret: ["other"],
  private: ["other"],
};

export const KINDS = Object.keys(TABLE) as readonly Kind[];
export const groupOf = (kind: Kind): Group => TABLE[kind][0];
export const exampleOf = (kind: Kind): string | undefined => TABLE[kind][1];
export const kindsIn = (...groups: Group[]): Kind[] =>
  KINDS.filter((kind) => groups.includes(groupOf(kind)));

export function total(counts: Counts, kinds: readonly Kind[] = KINDS): number {
  return kinds.reduce((sum, kind) => sum + (counts[kind] ?? 0), 0);
}
