import type { Packet } from "@gromit/memory/contract";
import type { Message, Usage } from "@gromit/models/contract";
import { decodeText, splitLines } from "@gromit/text/internal";
import type { AgentEvent, AgentOptions, Answer, Permissions, Question, Session, Tool } from "../contract.js";
import type { RunHooks } from "../extensions/hooks.js";
import { bashTool } from "../tools/bash.js";
import { editingTools } from "../tools/editing.js";
import { memoryTools } from "../tools/memory.js";
import { noteTools } from "../tools/notes.js";
import { readingTools } from "../tools/reading.js";
import { createSeenFiles } from "../tools/seen-files.js";
import { hashOfBytes, readBytes, type ToolContext } from "../tools/tool-context.js";
import type { EditLog } from "./edit-log.js";
import { createRuleDelivery } from "./rules.js";

/** What an agent and its sub-agents have in common. */
export interface Shared extends AgentOptions {
  readonly permissions: Permissions;
  readonly runHooks: RunHooks;
  askInTurn(question: Question): Promise<Answer | undefined>;
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  /** Runs a call that may change files without saying which, and adds those to the proof. */
  watchFiles<T>(run: () => Promise<T>): Promise<T>;
  readonly edits: EditLog;
  spend(usage: Usage): void;
  mayScore(): boolean;
}

interface Start {
  readonly messages?: readonly Message[];
  readonly seen?: Session["files"];
  readonly moreTools?: readonly Tool[];
  emit(event: AgentEvent): void;
  willWrite: ToolContext["willWrite"];
  /** Called whenever the history has grown. */
  save?(): Promise<void>;
}

export type Conversation = ReturnType<typeof createConversation>;

/** One model's history, with the tools that work for it and what it has been shown. */
export function createConversation(
  shared: Shared,
  { messages = [], seen, moreTools = [], emit, willWrite, save }: Start,
) {
  const ruleDelivery = createRuleDelivery(shared, emit);
  /** The ranges that packets have shown, by the hash that their file had. */
  const shown: (Packet["files"][number] & { hash: string })[] = [];
  const hashNow = async (path: string) => hashOfBytes(await readBytes(shared, path).catch(() => undefined));

  const toolContext: ToolContext = {
    ...shared,
    seen: createSeenFiles(seen),
    willWrite,
    async notePacket(packet, text) {
      await ruleDelivery.notice(packet, text);
      const delivered = new Set(text.split("\n"));
      for (const file of packet.files.filter(({ ranges }) => ranges.length > 0)) {
        const bytes = await readBytes(shared, file.path).catch(() => undefined);
        const hash = hashOfBytes(bytes);
        const lines = splitLines((bytes && decodeText(bytes)?.text) ?? "");
        const isInRange = (number: number) =>
          file.ranges.some(([start, end]) => start <= number && number <= end);
        // A packet leaves out the blank lines around its excerpts.
        const intactLines = lines.flatMap((line, at) =>
          line.trim() === "" || (isInRange(at + 1) && delivered.has(line)) ? at + 1 : [],
        );
        toolContext.seen.noteSighting(file.path, { hash, lineCount: lines.length, intactLines });
        shown.push({ ...file, hash });
      }
    },
  };
  const all = [
    ...readingTools(toolContext),
    ...editingTools(toolContext),
    bashTool(toolContext),
    ...memoryTools(toolContext),
    ...noteTools(toolContext),
    ...moreTools,
    ...(shared.tools ?? []),
  ];

  return {
    shared,
    toolContext,
    ruleDelivery,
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
      ruleDelivery.forget();
      toolContext.seen.forgetText();
      shown.length = 0;
    },
  };
}
