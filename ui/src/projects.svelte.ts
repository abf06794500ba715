// The projects in the activity log, to choose from.

import { api } from "./api";
import { app } from "./state.svelte";
import { folderName } from "./status";

export class Projects {
  /** Each as the log writes it, and its real path. The latest comes first. */
  #all = $state.raw<[string, string][]>([]);

  /** To be made as a component starts. A new entry may be the first of a new project. */
  constructor() {
    const newest = $derived(app.overview.newest_entry);
    $effect(() => {
      if (newest === 0) return;
      void api.loggedProjects().then(
        (all) => (this.#all = all),
        () => undefined,
      );
    });
  }

  get latest(): string | undefined {
    return this.#all[0]?.[0];
  }

  /** Two folders with one name are told apart by their paths. */
  get options(): (readonly [string, string])[] {
    return this.#all.map(([logged, path]) => {
      const name = folderName(path);
      const isShared = this.#all.some(([, other]) => other !== path && folderName(other) === name);
      return [logged, isShared ? path : name] as const;
    });
  }
}
