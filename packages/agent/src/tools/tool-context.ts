import type { AgentOptions, Permissions } from "../contract.js";
import type { Packets } from "../memory/packets.js";
import type { SeenFiles } from "./seen-files.js";

/** What one conversation's tools work with. */
export interface ToolContext extends AgentOptions {
  readonly permissions: Permissions;
  /** By `toProjectPath`. */
  readonly seen: SeenFiles;
  /** Calls `write`, once the edit has been recorded. It may refuse. */
  edit(edit: { path: string; before?: string; after: string }, write: () => Promise<void>): Promise<void>;
  readonly packets: Packets;
}
