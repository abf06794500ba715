// The back end's commands. Each rejects with a `Message`: a code and its arguments.

import { listen } from "@tauri-apps/api/event";
import type * as T from "./types";

export { api } from "./commands";

export function onOverview(receive: (overview: T.Overview) => void): Promise<unknown> {
  return listen<T.Overview>("overview", ({ payload }) => {
    receive(payload);
  });
}

/** Whatever was thrown, as something that can be put into words. */
export function asMessage(error: unknown): T.Failure {
  const isMessage = typeof error === "object" && error !== null && "id" in error;
  return isMessage
    ? (error as T.Failure)
    : { id: "error-reported", arguments: { cause: String(error) } };
}
