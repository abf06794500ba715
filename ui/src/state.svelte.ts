// What every screen shares: the back end's overview, and the one message at the foot of the window.

import { api, asMessage } from "./api";
import type { Message, OldOutcome, Overview, Setting } from "./types";

export interface Toast {
  readonly message: Message;
  readonly isError?: boolean;
  readonly undo?: () => Promise<unknown>;
}

class App {
  startsAtLogin = $state(false);
  /** Set before anything is drawn. */
  overview = $state.raw() as Overview;
  toast = $state.raw<Toast>();
  /** What the last approved change has left undone. */
  warning = $state.raw<Message | null>(null);
  /** From the first install until it is taken up or put off. */
  oldFound = $state.raw<Promise<OldOutcome | undefined>>();

  /** With `null`, it only finds out. */
  async startAtLogin(wanted: boolean | null): Promise<void> {
    this.startsAtLogin = await api.startsAtLogin(wanted);
  }

  async refresh(): Promise<void> {
    this.overview = await api.overview();
  }

  tell(id: string, values: Message["arguments"] = {}, undo?: Toast["undo"]): void {
    this.toast = { message: { id, arguments: values }, ...(undo && { undo }) };
  }

  /** Does something for the person, and shows either the new state or what went wrong. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.toast = { message: asMessage(error), isError: true };
    }
    await this.refresh();
  }

  set(setting: Setting): Promise<void> {
    return this.attempt(() => api.set(setting));
  }
}

export const app = new App();
