// The steps of approving a change to the person's files. `parts/Approval.svelte` draws them.

import { api, asMessage } from "./api";
import { app } from "./state.svelte";
import type { Failure, Message, Proposal, ChangeRequest } from "./types";

function isInstalled(): boolean {
  const { installs, managed } = app.overview.status;
  return installs.length > 0 || managed;
}

class Approval {
  request = $state.raw<ChangeRequest>();
  proposal = $state.raw<Proposal>();
  error = $state.raw<Failure>();
  /** The file changed under the first diff, and this is a new one. */
  isRenewed = $state(false);
  isBusy = $state(false);
  /** What the window itself will do along with the change. */
  more = $state.raw<Message[]>([]);
  #finish: (wasApplied: boolean) => void = () => undefined;

  /** Resolves to whether the change was made. */
  async ask(request: ChangeRequest, more: Message[] = []): Promise<boolean> {
    this.more = more;
    await this.propose(request);
    return new Promise((finish) => (this.#finish = finish));
  }

  async propose(request: ChangeRequest, isRenewed = false): Promise<void> {
    try {
      this.proposal = await api.propose(request);
      this.error = undefined;
    } catch (error) {
      this.proposal = undefined;
      this.error = asMessage(error);
    }
    this.request = request;
    this.isRenewed = isRenewed;
  }

  async approve(request: ChangeRequest, { id }: Proposal): Promise<void> {
    this.isBusy = true;
    try {
      const wasInstalled = isInstalled();
      app.warning = await api.approve(id);
      await app.refresh();
      // Garim starts at login for as long as it is installed, however that came about.
      if (isInstalled() !== wasInstalled) await app.attempt(() => app.startAtLogin(isInstalled()));
      this.close(true);
    } catch (thrown) {
      const error = asMessage(thrown);
      if (error.cause === "changed_since_diff") await this.propose(request, true);
      else {
        this.proposal = undefined;
        this.error = error;
      }
    }
    this.isBusy = false;
  }

  close(wasApplied = false): void {
    this.request = undefined;
    this.#finish(wasApplied);
  }
}

export const approval = new Approval();

/** Installs or repairs. */
export async function protect(own: readonly string[] = []): Promise<void> {
  const isFirst = !isInstalled();
  if (
    !(await approval.ask(
      { purpose: "install" },
      own.map((value) => ({ id: "approval-own", arguments: { value } })),
    ))
  )
    return;
  await app.attempt(async () => {
    for (const value of own) await api.allow("allow", value);
    if (isFirst) app.oldFound = api.oldConversations("scan").catch(() => undefined);
  });
}
