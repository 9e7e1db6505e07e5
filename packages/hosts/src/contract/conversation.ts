export interface SeenLines {
  /** From the root. */
  readonly path: string;
  readonly ranges: readonly (readonly [start: number, end: number])[];
}

/** What is looked at in a packet. */
export interface PromptPacket {
  readonly budget: number;
  readonly files: readonly SeenLines[];
  readonly sections: readonly { readonly name: string; readonly content: string }[];
  readonly omitted: readonly unknown[];
}

/** Compiles one request, perhaps again with less to say. */
export type CompilePacket<Packet> = (change: {
  seen?: readonly SeenLines[];
  budget?: number;
}) => Promise<Packet>;

export interface NewPacket<Packet> {
  /** False too if nobody asked, and the context has most of the likely code: the prompt is then about the work at hand. */
  readonly hasNewCode: boolean;
  /** Also leaves out the other entries that the context has. */
  deliver(): { readonly packet: Packet; readonly isTrimmed: boolean };
}

/** What one agent's context holds. Hooks and the MCP server share it, so that neither repeats the other. */
export interface Conversation {
  /** Compiles a packet without the code that the context has. Nothing counts as given until `deliver` is called. */
  compileNew<Packet extends PromptPacket>(
    root: string,
    compile: CompilePacket<Packet>,
    options?: { readonly isUnasked?: boolean },
  ): Promise<NewPacket<Packet>>;
  /** A guide without the lines that the context has. The others then count as given. */
  keepNewLines(markdown: string): string;
  /** Has the hook that follows this call give the rules of some files, by their absolute paths. */
  queueRules(paths: readonly string[], options?: { readonly isAskedFor?: boolean }): void;
}
