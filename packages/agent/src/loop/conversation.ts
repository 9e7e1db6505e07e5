import type { Packet } from "@gromit/memory/contract";
import type { Message, Usage } from "@gromit/models/contract";
import type { AgentEvent, AgentOptions, Answer, Permissions, Question, Tool } from "../contract.js";
import type { RunHooks } from "../extensions/hooks.js";
import { bashTool } from "../tools/bash.js";
import { editingTools } from "../tools/editing.js";
import { memoryTools } from "../tools/memory.js";
import { readingTools } from "../tools/reading.js";
import { bytesOf, hashOfBytes, type Worksite } from "../tools/worksite.js";
import { createRuleCourier } from "./rules.js";

/** What an agent and its sub-agents have in common. */
export interface Shared extends AgentOptions {
  readonly permissions: Permissions;
  readonly runHooks: RunHooks;
  askInTurn(question: Question): Promise<Answer | undefined>;
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  spend(usage: Usage): void;
  mayScore(): boolean;
}

interface Start {
  readonly messages?: readonly Message[];
  readonly seen?: Iterable<readonly [string, string]>;
  readonly moreTools?: readonly Tool[];
  emit(event: AgentEvent): void;
  willWrite: Worksite["willWrite"];
  /** Called whenever the history has grown. */
  save?(): Promise<void>;
}

export type Conversation = ReturnType<typeof createConversation>;

/** One model's history, with the tools that work for it and what it has been shown. */
export function createConversation(
  shared: Shared,
  { messages = [], seen, moreTools = [], emit, willWrite, save }: Start,
) {
  const courier = createRuleCourier(shared, emit);
  /** The ranges that packets have shown, by the hash that their file had. */
  const shown: (Packet["files"][number] & { hash: string })[] = [];
  const hashNow = async (path: string) => hashOfBytes(await bytesOf(shared, path).catch(() => undefined));

  const worksite: Worksite = {
    ...shared,
    seen: new Map(seen),
    willWrite,
    async show(packet) {
      const text = shared.renderPacket(packet);
      await courier.notice(packet, text);
      for (const file of packet.files.filter(({ ranges }) => ranges.length > 0)) {
        const hash = await hashNow(file.path);
        worksite.seen.set(file.path, hash);
        shown.push({ ...file, hash });
      }
      return text;
    },
  };
  const all = [
    ...readingTools(worksite),
    ...editingTools(worksite),
    bashTool(worksite),
    ...memoryTools(worksite),
    ...moreTools,
    ...(shared.tools ?? []),
  ];

  return {
    shared,
    worksite,
    courier,
    emit,
    messages: [...messages],
    tools: [...new Map(all.map((tool) => [tool.name, tool])).values()],
    save: async () => save?.(),

    /** Those that the history still holds as they are, and a packet needn't repeat. */
    async knownRanges() {
      const hashes = await Promise.all(shown.map(({ path }) => hashNow(path)));
      return shown.filter(({ hash }, at) => hash === hashes[at]);
    },
    /** After a compaction. */
    forget(): void {
      courier.forget();
      shown.length = 0;
    },
  };
}
