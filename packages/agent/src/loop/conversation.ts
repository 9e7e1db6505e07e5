import type { Usage } from "@gromit/models/contract";
import type { ChangedFiles } from "../checkpoints/changed-files.js";
import type { Checkpoints } from "../checkpoints/checkpoints.js";
import type {
  AgentEvent,
  AgentOptions,
  Answer,
  Permissions,
  Question,
  Session,
  SessionMessage,
  Tool,
} from "../contract.js";
import type { RunHooks } from "../extensions/hooks.js";
import { createPackets } from "../memory/packets.js";
import { createRuleDelivery } from "../memory/rules.js";
import { bashTool } from "../tools/bash.js";
import { editingTools } from "../tools/editing.js";
import { memoryTools } from "../tools/memory.js";
import { noteTools } from "../tools/notes.js";
import { readingTools } from "../tools/reading.js";
import { createSeenFiles } from "../tools/seen-files.js";
import { skillTools } from "../tools/skill.js";
import type { ToolContext } from "../tools/tool-context.js";
import { useTools } from "../tools/uses.js";
import type { EditLog } from "./edit-log.js";

/** What an agent and its sub-agents have in common. */
export interface Shared extends AgentOptions {
  readonly permissions: Permissions;
  readonly runHooks: RunHooks;
  askInTurn(question: Question): Promise<Answer | undefined>;
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  /** The user has said no, with no reason, since the last prompt. */
  isDeclined(): boolean;
  readonly checkpoints: Checkpoints;
  readonly changedFiles: ChangedFiles;
  readonly edits: EditLog;
  spend(usage: Usage): void;
  mayScore(): boolean;
}

interface Start {
  readonly saved?: Pick<Session, "messages" | "files" | "rules">;
  readonly moreTools?: readonly Tool[];
  emit(event: AgentEvent): void;
  /** Defaults to `changedFiles.edit`. */
  edit?: ToolContext["edit"];
  /** Called whenever the history has grown. */
  save?(): Promise<void>;
}

export type Conversation = ReturnType<typeof createConversation>;

/** One model's history, with the tools that work for it and what it has been shown. */
export function createConversation(
  shared: Shared,
  { saved, moreTools = [], emit, edit = shared.changedFiles.edit, save }: Start,
) {
  const messages: SessionMessage[] = [...(saved?.messages ?? [])];
  const seen = createSeenFiles(saved?.files);
  const ruleDelivery = createRuleDelivery(shared, { emit, given: saved?.rules });
  const readHistory = () =>
    messages.map((message) => (message.role === "assistant" ? "" : message.text)).join("\n");
  const packets = createPackets(shared, { seen, ruleDelivery, readHistory });
  const toolContext: ToolContext = { ...shared, seen, edit, packets };
  const all = [
    ...readingTools(toolContext),
    ...editingTools(toolContext),
    bashTool(toolContext),
    ...memoryTools(toolContext),
    ...useTools(toolContext),
    ...noteTools(toolContext),
    ...skillTools(toolContext),
    ...moreTools,
    ...(shared.tools ?? []),
  ];

  return {
    shared,
    toolContext,
    ruleDelivery,
    emit,
    messages,
    tools: [...new Map(all.map((tool) => [tool.name, tool])).values()],
    save: async () => save?.(),

    async add(...more: SessionMessage[]): Promise<void> {
      messages.push(...more);
      await save?.();
    },

    /** After a compaction. */
    forget(): void {
      ruleDelivery.forget();
      seen.forgetText();
    },
  };
}
