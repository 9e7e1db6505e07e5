import type { PromptPacket, SeenLines } from "./conversation.js";
import type { HookMemory, WorkCheck } from "./hook.js";

export interface OpenedMemory<Packet> {
  guide(options: { short: boolean; signal: AbortSignal }): Promise<string>;
  brief(
    task: string,
    options: Parameters<HookMemory["brief"]>[2] & {
      seen?: readonly SeenLines[];
      without: readonly ("task" | "conventions" | "architecture")[];
    },
  ): Promise<Packet>;
  checkWork(options: { only(path: string): boolean; base?: string; signal: AbortSignal }): Promise<WorkCheck>;
  close(): Promise<void>;
}

export interface HookMemoryParts<Packet extends PromptPacket>
  extends Pick<HookMemory, "startRefresh" | "redact"> {
  /** What `openRules` gives. */
  readonly rules: Pick<HookMemory, "rulesFor" | "projectAt" | "workTreeAt" | "holdsWorkspace">;
  /** Called only when an event needs the index, so it may load its code then. */
  openMemory(options: { repo: string; conventions?: { discover(): [] } }): Promise<OpenedMemory<Packet>>;
  renderPacket(packet: Packet): string | Promise<string>;
}

export interface RefreshJobOptions {
  readonly memory: Pick<HookMemory, "shortGuide">;
  /** The hooks' folder. */
  readonly folder: string;
  /** That of `@gromit/artifact`. */
  withLock(
    path: string,
    work: () => Promise<void>,
    options: { timeoutMs: number; takeOver?: boolean },
  ): Promise<void>;
}
