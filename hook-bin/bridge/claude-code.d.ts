// The little of Claude Code's function-hook interface that the bridge uses, for type checking.
// A test has the real client check the bridge against its own types too.

declare module "claude-code" {
  export interface EngineInterface {
    readonly session: { id(): Promise<string>; cwd(): Promise<string> };
    readonly ui: { log(text: string): void };
    readonly process: {
      run(
        argv: readonly string[],
        options: { stdin: string; timeoutMs: number },
      ): Promise<{ exitCode: number; stdout: string }>;
    };
  }

  interface Row {
    readonly door: string;
    readonly origin: Origin | { readonly kind: "tool"; readonly tool: string };
    readonly agentId?: string;
    readonly message: {
      readonly name?: string;
      readonly role?: string;
      readonly content: { type: string; [field: string]: unknown }[];
    };
  }

  interface Origin {
    readonly kind: string;
  }

  /** Each event's input and result. */
  interface Events {
    "prompt.submit": [{ text: string; origin: Origin; command?: object }, { drop?: string }];
    "command.run": [{ command: string; args: string; origin: Origin }, { text?: string }];
    "session.append": [Row, object];
    "prompt.attachment": [{ type: string }, { text?: string | null }];
    "skill.prompt": [object, { text: string }];
    "tool.describe": [{ tool: string }, { description: string }];
    "prompt.compose": [object, { sections: readonly { text: string }[] }];
    "prompt.mention": [{ path: string }, { deny?: string }];
    "tool.call": [{ tool: string; tool_use_id: string }, { deny?: string }];
    "classic.UserPromptSubmit": [object, object];
    "classic.SessionStart": [object, object];
    "classic.PreCompact": [object, object];
    "classic.PostToolUse": [object, object];
  }

  export type Args<Name extends keyof Events> = Events[Name][0];

  type Hook<Input, Result> = (
    $: EngineInterface,
    e: Input,
    next: ((e: Input) => Promise<Result>) & { readonly called: boolean },
  ) => Result | Promise<Result>;

  type HookOf<Name extends keyof Events> = Hook<Args<Name>, Events[Name][1]>;

  export type Register = (
    on: <Name extends keyof Events>(
      name: Name,
      hook: HookOf<Name>,
    ) => { catch(fallback: HookOf<Name>): void },
  ) => void;
}
