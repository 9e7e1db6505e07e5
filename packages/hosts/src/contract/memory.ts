import type { HookMemory } from "./hook.js";

/** What a hook looks at in a packet. */
export interface PromptPacket {
  readonly files: readonly { readonly ranges: readonly unknown[] }[];
  readonly sections: readonly { readonly name: string }[];
  readonly omitted: readonly unknown[];
}

export interface OpenedMemory<Packet> {
  guide(options: { short: boolean; signal: AbortSignal }): Promise<string>;
  brief(task: string, options: Parameters<HookMemory["brief"]>[2]): Promise<Packet>;
  close(): Promise<void>;
}

export interface HookMemoryParts<Packet extends PromptPacket> extends Pick<HookMemory, "startRefresh"> {
  /** What `openRules` gives. */
  readonly rules: Pick<HookMemory, "rulesFor" | "projectAt" | "doctrineAt">;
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
