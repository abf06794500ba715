// One page of the activity log at a time. The first page follows the log as it grows.

import { api, asMessage } from "../../api";
import type { Entry, Filter, Message } from "../../types";

const PAGE = 25;

export type Search = Omit<Filter, "before" | "after">;

export const EVERYTHING: Search = { action: null, kind: null, text: "" };

export class Feed {
  /** The page, and one entry more if there is an older page. */
  #entries = $state.raw<Entry[]>();
  /** For each page after the first, the id that it starts below. */
  cursors = $state.raw<number[]>([]);
  error = $state.raw<Message>();
  #shown = { search: "", cursors: this.cursors, newest: 0 };
  #latest = 0;

  get entries(): Entry[] | undefined {
    return this.#entries?.slice(0, PAGE);
  }

  get hasOlder(): boolean {
    return (this.#entries?.length ?? 0) > PAGE;
  }

  older(): void {
    this.cursors = [...this.cursors, this.entries?.at(-1)?.id ?? 0];
  }

  newer(): void {
    this.cursors = this.cursors.slice(0, -1);
  }

  /** If only the log has grown, only the new part is searched. */
  async load(search: Search, cursors: number[], newest: number): Promise<void> {
    const shown = this.#shown;
    const wanted = { search: JSON.stringify(search), cursors, newest };
    this.#latest += 1;
    const ticket = this.#latest;
    // A call's row changes once it is known to have run.
    const isSettled = !this.#entries?.some((entry) => entry.outcome === "unknown");
    const hasGrown =
      isSettled &&
      shown.search === wanted.search &&
      shown.cursors === cursors &&
      newest >= shown.newest;
    try {
      const range = { before: cursors.at(-1) ?? newest + 1, after: hasGrown ? shown.newest : null };
      const found = await api.activity({ ...search, ...range }, PAGE + 1);
      if (ticket !== this.#latest) return;
      this.#entries = [...found, ...(hasGrown ? (this.#entries ?? []) : [])].slice(0, PAGE + 1);
      [this.#shown, this.error] = [wanted, undefined];
    } catch (error) {
      this.error = asMessage(error);
    }
  }
}
