// `garim install` writes installed.ts, with this computer's path and the person's language.

export declare const installed: {
  readonly binary: string;
  /** Where the program runs: the conversation's own folder may be deleted. */
  readonly cwd: string;
  /** The program answers only the bridge that was built with it. */
  readonly build: string;
  /** Why a prompt or a call was stopped when `garim` did not answer. */
  readonly stopped: string;
  /** Tells the person that text was withheld when `garim` did not answer. */
  readonly withheldNotice: string;
  /** Why a call that another hook would ask about was not run unasked. */
  readonly unasked: string;
  /** Why a call must be made in a reply of its own. */
  readonly again: string;
  /** Why a call with values cannot run in a judged mode, under an organisation's settings. */
  readonly limited: string;
  /** Why nothing can be asked there without the hooks. */
  readonly noHooks: string;
  /** What `/garim` does. */
  readonly command: string;
  /** Why an agent was not started. */
  readonly noTwin: string;
  /** What the model gets in place of withheld text. */
  readonly withheld: string;
};
