export type HookEvent =
  "pre_tool_use" | "post_tool_use" | "session_start" | "session_end" | "pre_compact" | "stop";

export interface Hook {
  readonly name: string;
  readonly event: HookEvent;
  /** A shell command. */
  readonly exec: string;
  readonly tool_pattern?: string;
  /** In milliseconds. */
  readonly timeout?: number;
  readonly fail_open?: boolean;
}

/** It has a `command` or a `url`. */
export interface McpServerSetting {
  readonly name: string;
  readonly url?: string;
  /** `sse` is the older protocol over HTTP. */
  readonly type?: "stdio" | "http" | "sse";
  /** `${NAME}` stands for an environment variable, here and in `url` and `env`. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly command?: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** In milliseconds, for starting and for each call. */
  readonly timeout?: number;
  /** From its tools' names to those of the built-in ones that they replace. */
  readonly replace_default?: Readonly<Record<string, string>>;
}

export interface Skill {
  readonly name: string;
  readonly description: string;
  readonly path: string;
  readonly body: string;
  /** Only the user may run it. */
  readonly isManual?: boolean;
}

export interface Plugin {
  readonly name: string;
  readonly version: string;
  readonly description: string;
  /** All of these are absolute, and inside its folder. */
  readonly skills: readonly string[];
  readonly hooks: readonly Hook[];
  readonly mcp_servers: readonly McpServerSetting[];
}
