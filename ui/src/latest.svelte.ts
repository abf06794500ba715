// For a question that is asked anew at each keystroke, and whose answers may overtake each other.

import { asMessage } from "./api";
import type { Failure } from "./types";

export class Latest<Value> {
  value = $state.raw<Value>();
  error = $state.raw<Failure>();
  #awaited: Promise<Value> | undefined;

  async follow(answer: Promise<Value>): Promise<void> {
    this.#awaited = answer;
    try {
      const value = await answer;
      if (this.#awaited === answer) {
        this.value = value;
        this.error = undefined;
      }
    } catch (thrown) {
      if (this.#awaited === answer) {
        this.value = undefined;
        this.error = asMessage(thrown);
      }
    }
  }
}
