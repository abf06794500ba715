// The little of Claude Code's function-hook interface that the bridge uses, for type checking.
// A test has the real client check the bridge against its own types too.

declare module "claude-code" {
  export interface EngineInterface {
    readonly session: {
      id(): Promise<string>;
      cwd(): Promise<string>;
      root(): Promise<string>;
      info(): Promise<{ transcriptPath: string }>;
    };
    readonly ui: { log(text: string): void };
    readonly command: {
      register(spec: { name: string; description: string; argumentHint: string }): Promise<unknown>;
    };
    readonly clock: { after(ms: number, then: () => void): Timer };
    readonly settings: { read(which: { key: string }): Promise<unknown> };
    readonly process: {
      open(request: { argv: readonly string[]; cwd: string }): Promise<{ token: Child }>;
      send(request: { token: Child; text: string }): Promise<void>;
      read(request: { token: Child }): Promise<{ stream: string; text: string } | { exit: object }>;
      close(request: { token: Child }): Promise<void>;
    };
    readonly tool: {
      check(call: { tool: string; input: object }): Promise<Check>;
      call(call: ToolCallArgs): Promise<Ran>;
      register(spec: {
        name: string;
        description: string;
        inputSchema: Record<string, unknown>;
        isDeferred: boolean;
      }): Promise<unknown>;
    };
    readonly agent: {
      register(spec: AgentSpec): Promise<{ agent: string }>;
      call(
        call: { tool: string; input: object; agentId: string },
        options: { signal: AbortSignal },
      ): Promise<Ran>;
    };
    readonly http: {
      fetch(
        url: string,
        init: { headers: Record<string, string>; redirect: "manual" },
      ): Promise<HttpResponse>;
    };
    readonly model: {
      complete(request: {
        model: string;
        prompt: string;
        maxTokens: number;
      }): Promise<{ isAnswered: true; text: string } | { isAnswered: false; reason: string }>;
    };
  }

  export interface Timer {
    cancel(): void;
  }

  export interface ToolCallArgs {
    readonly tool: string;
    readonly description: string;
  }

  export type Child = object;

  export interface AgentSpec {
    readonly name: string;
    readonly description: string;
  }

  export interface HttpResponse {
    readonly ok: boolean;
    readonly status: number;
    readonly text: string;
    readonly headers: Readonly<Record<string, string | undefined>>;
  }

  interface ClassicEvent {
    readonly tool_use_id?: string;
    readonly session_id: string;
  }

  export interface ClassicResult {
    readonly block?: string;
    readonly additionalContext?: string[];
  }

  interface Call {
    readonly tool: string;
    readonly tool_use_id: string;
    readonly agentId?: string;
    readonly [field: string]: unknown;
  }

  interface Check {
    readonly decision: "allow" | "ask" | "deny";
    readonly reason?: string | undefined;
    readonly rule?: string;
    readonly hook?: string;
    readonly setting?: string;
    readonly plugin?: string;
  }

  interface Ran {
    readonly deny?: string;
    readonly result?: unknown;
    readonly isError?: boolean;
    readonly text?: string;
  }

  type Classic =
    `classic.${"UserPromptSubmit" | "PostToolUse" | "PostToolUseFailure" | "PostToolBatch" | "PreCompact" | "SessionStart" | "SubagentStart" | "Stop" | "MessageDisplay" | "ConfigChange"}`;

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
  interface Events extends Record<Classic, [ClassicEvent, ClassicResult]> {
    "prompt.submit": [{ text: string; origin: Origin; command?: object }, { drop?: string }];
    "command.run": [
      { command: string; args: string; origin: Origin },
      { text?: string; isTextDisplayOnly?: true },
    ];
    "settings.read": [
      { source?: string; layers: readonly { source: string }[] },
      { value?: { hooks?: unknown } },
    ];
    "session.append": [Row, object];
    "prompt.attachment": [{ type: string }, { text?: string | null }];
    "skill.prompt": [object, { text: string }];
    "tool.describe": [{ tool: string }, { description: string }];
    "prompt.compose": [object, { sections: readonly { text: string }[] }];
    "prompt.mention": [{ path: string }, { deny?: string }];
    "tool.call": [Call, Ran];
    "session.start": [object, object];
    "tool.run": [Call, Ran];
    "tool.check": [{ tool: string; tool_use_id?: string }, Check];
    "tool.judge": [{ tool: string; tool_use_id: string }, Check];
    "agent.spawn": [{ subagentType: string; resume?: object }, { deny?: string }];
    "classic.PreToolUse": [
      Call,
      { deny?: string; ask?: string; updatedInput?: unknown; additionalContext?: string[] },
    ];
  }

  export type Args<Name extends keyof Events> = Events[Name][0];
  export type ResultOf = { [Name in keyof Events]: Events[Name][1] };

  type Hook<Input, Result> = (
    $: EngineInterface,
    e: Input,
    next: ((e: Input) => Promise<Result>) & {
      readonly called: boolean;
      readonly signal: AbortSignal;
      readonly origin: { readonly plugin: string };
    },
  ) => Result | Promise<Result>;

  type HookOf<Name extends keyof Events> = Hook<Args<Name>, Events[Name][1]>;

  export type TurnStepChunk =
    | { readonly kind: "tool"; readonly id: string; readonly name: string }
    | { readonly kind: "input"; readonly json: string }
    | { readonly kind: "text" | "thinking" | "stop" | "engine" };

  interface Step {
    readonly agentId?: string;
  }

  export interface On {
    <Name extends keyof Events>(
      name: Name,
      hook: HookOf<Name>,
    ): { catch(fallback: HookOf<Name>): void };
    (
      name: "turn.step",
      hook: (
        $: EngineInterface,
        e: Step,
        next: (e: Step) => AsyncIterable<TurnStepChunk>,
      ) => AsyncGenerator<TurnStepChunk>,
    ): void;
  }

  export type Register = (on: On) => void;
}
