// `garim install` writes installed.ts, with this computer's path and the person's language.

import type { Refusal } from "./delivery";

export declare const installed: {
  readonly binary: string;
  /** Where the program runs: the conversation's own folder may be deleted. */
  readonly cwd: string;
  /** The program answers only the bridge that was built with it. */
  readonly build: string;
  /** An administrator has installed it for every account, as a managed plugin. */
  readonly isForTheComputer: boolean;
  /** Why a prompt or a call was stopped when `garim` did not answer. */
  readonly stopped: string;
  /** Tells the person that text was withheld when `garim` did not answer. */
  readonly withheldNotice: string;
  /** Why a call was refused at a step after it was decided. */
  readonly refusals: Readonly<Record<Refusal, string>>;
  readonly tools: {
    /** What the name of a connector's tool starts with. */
    readonly connector: string;
    readonly shells: readonly string[];
    /** Those that do nothing but look at local files. */
    readonly fileReaders: readonly string[];
  };
  /** What the model is told of the tool `show`. */
  readonly show: string;
  /** What `/garim` does. */
  readonly command: string;
  /** Why an agent was not started. */
  readonly noTwin: string;
  /** What the model gets in place of withheld text. */
  readonly withheld: string;
};
