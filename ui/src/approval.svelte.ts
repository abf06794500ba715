// The steps of approving a change to the person's files. `parts/Approval.svelte` draws them.

import { api, asMessage } from "./api";
import { app } from "./state.svelte";
import type { Message, Proposal, Wish } from "./types";

class Approval {
  wish = $state.raw<Wish>();
  proposal = $state.raw<Proposal>();
  error = $state.raw<Message>();
  /** The file changed under the first diff, and this is a new one. */
  isRenewed = $state(false);
  isBusy = $state(false);
  #finish: (wasApplied: boolean) => void = () => undefined;

  /** Resolves to whether the change was made. */
  async ask(wish: Wish): Promise<boolean> {
    await this.propose(wish);
    return new Promise((finish) => (this.#finish = finish));
  }

  async propose(wish: Wish, isRenewed = false): Promise<void> {
    try {
      [this.proposal, this.error] = [await api.propose(wish), undefined];
    } catch (error) {
      [this.proposal, this.error] = [undefined, asMessage(error)];
    }
    [this.wish, this.isRenewed] = [wish, isRenewed];
  }

  async approve(wish: Wish, { id }: Proposal): Promise<void> {
    this.isBusy = true;
    try {
      await api.approve(id);
      await app.refresh();
      this.close(true);
    } catch (thrown) {
      const error = asMessage(thrown);
      if (error.id === "error-changed-since-diff") await this.propose(wish, true);
      else [this.proposal, this.error] = [undefined, error];
    }
    this.isBusy = false;
  }

  close(wasApplied = false): void {
    this.wish = undefined;
    this.#finish(wasApplied);
  }
}

export const approval = new Approval();

/** Installs or repairs. A first install also has Garim start at login, as the dialog says. */
export async function protect(afterwards?: () => Promise<unknown>): Promise<void> {
  const isFirst = app.overview.status.installs.length === 0;
  if (!(await approval.ask({ purpose: "install" }))) return;
  await app.attempt(async () => {
    await afterwards?.();
    if (isFirst) await api.startsAtLogin(true);
  });
}
