// The partly hidden value behind each tag on screen, fetched in batches.

import { SvelteMap } from "svelte/reactivity";
import { api, asMessage } from "../../api";
import { app } from "../../state.svelte";
import type { Hint, List, Message } from "../../types";

export function canBeRevealed(hint: Hint | undefined): boolean {
  return !!hint?.can_be_allowed && !!hint.text?.includes("*");
}

export class Hints {
  readonly known = new SvelteMap<string, Hint>();
  /** While this is set nothing is fetched, so that a silent keychain is not waited for again. */
  error = $state.raw<Message>();
  #asked: Record<string, true> = {};
  #waiting: string[] = [];

  want(tags: readonly string[]): void {
    for (const tag of tags.filter((tag) => !this.#asked[tag])) {
      this.#asked[tag] = true;
      if (this.#waiting.push(tag) === 1) queueMicrotask(() => void this.#fetch());
    }
  }

  /** A value that was gone is back once it has been hidden again. */
  renew(): void {
    const gone = [...this.known.values()].filter(({ text }) => text === null);
    this.#waiting.push(...gone.map(({ tag }) => tag));
    if (gone.length > 0) void this.#fetch();
  }

  /** Shows the whole value of each of these that is partly hidden and is no secret. */
  async reveal(tags: readonly string[]): Promise<void> {
    const hints = tags.flatMap((tag) => this.known.get(tag) ?? []).filter(canBeRevealed);
    const values = await api.reveal(hints.map(({ tag }) => tag));
    hints.forEach((hint, at) => this.known.set(hint.tag, { ...hint, text: values[at] ?? null }));
  }

  retry(): Promise<void> {
    this.error = undefined;
    return this.#fetch();
  }

  async allow(tag: string, list: List | null): Promise<void> {
    await api.allowTag(tag, list);
    this.#waiting.push(tag);
    await this.retry();
    if (list)
      app.tell("activity-allowed", { value: this.known.get(tag)?.text ?? "" }, () =>
        this.allow(tag, null),
      );
    else app.toast = undefined;
  }

  async #fetch(): Promise<void> {
    if (this.error) return;
    const tags = this.#waiting.splice(0);
    try {
      for (const hint of await api.hints(tags)) this.known.set(hint.tag, hint);
    } catch (error) {
      this.#waiting.push(...tags);
      this.error = asMessage(error);
    }
  }
}
