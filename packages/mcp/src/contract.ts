import type { Conversation } from "@gromit/hosts/contract";
import type { FileRules, Memory, Packet, Progress } from "@gromit/memory/contract";

export interface MemoryServerOptions {
  /** For calls that give no `directory`. Relative ones start here. */
  readonly directory: string;
  /** Gromit's own. */
  readonly version: string;
  /** Called once for each directory. The server closes what this opens. */
  openMemory(directory: string, onProgress: (progress: Progress) => void): Promise<Memory>;
  rulesFor(file: string, options: { from: string }): Promise<FileRules>;
  renderPacket(packet: Packet): string;
  /** That of `@gromit/hosts`. With it, an answer leaves out what its conversation already has. */
  findConversation?(tool: string, input: unknown): Conversation | undefined;
}

export interface RunningServer {
  close(): Promise<void>;
}
