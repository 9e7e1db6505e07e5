import type { Readable, Writable } from "node:stream";
import type { Warn } from "@gromit/errors/contract";
import type { Agent, AgentOptions, McpServerSetting, SessionStore, Skill } from "../contract.js";

/** All that one of an editor's conversations works with. */
export interface AcpProject {
  readonly memory: { readonly root: string };
  readonly sessions: SessionStore;
  readonly skills?: readonly Skill[];
  /** Without it, there is no `/model`. */
  readonly models?: { list(): Promise<readonly string[]>; use(name: string): Promise<readonly string[]> };
  /** Opens an agent with these options beside its own. */
  open(more: Pick<AgentOptions, "resume" | "ask" | "editor" | "onEvent">): Promise<Agent>;
  close(): Promise<void>;
}

export interface AcpOptions {
  readonly input: Readable;
  readonly output: Writable;
  readonly version: string;
  /** Called for each conversation, with the editor's folder and its MCP servers. */
  openProject(
    cwd: string,
    more: { mcpServers: readonly McpServerSetting[]; warn: Warn },
  ): Promise<AcpProject>;
  /** Without it, an editor can't list the saved conversations. */
  listSessions?(cwd: string): ReturnType<SessionStore["list"]>;
}
