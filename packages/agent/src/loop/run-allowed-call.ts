import type { Access, AgentEvent, Prepared, Ruling, Tool, ToolOutput } from "../contract.js";
import { guessPrintedFile } from "../tools/bash.js";
import { SUB_AGENTS } from "../tools/sub-agents.js";
import type { ToolContext } from "../tools/tool-context.js";
import { createLiveOutput } from "./live-output.js";

export interface RunContext {
  readonly toolContext: ToolContext;
  /** Changes take turns, among sub-agents too. */
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  watchFiles<T>(work: () => Promise<T>): Promise<T>;
  emit(event: AgentEvent): void;
  readonly signal?: AbortSignal;
}

interface AllowedCall extends Pick<Ruling, "isOutputSafe"> {
  readonly id: string;
  readonly tool: Tool;
  readonly access: Access;
  readonly prepared: Prepared;
}

/** A command, or a tool that isn't ours, may change and show any file. So its changes are watched, and its output filtered. */
export async function runAllowedCall(
  { id, tool, access, prepared, isOutputSafe }: AllowedCall,
  { toolContext, inTurn, watchFiles, emit, signal }: RunContext,
): Promise<ToolOutput> {
  const { permissions, tools: addedTools = [] } = toolContext;
  if (tool.isReadOnly || tool.name === SUB_AGENTS) return prepared.run(signal);

  const { command, writes, isOpaque } = access;
  const isOwnEdit = writes !== undefined && !addedTools.includes(tool);
  const onlyReads = command !== undefined && !isOpaque && permissions.classify(command) === "read_only";
  const withhold = (text: string) =>
    isOwnEdit || isOutputSafe ? text : permissions.withholdHiddenText(text, command ?? "");
  const live = createLiveOutput(
    (text) => toolContext.redact?.(text, guessPrintedFile(command ?? "")) ?? text,
    (delta) => emit({ type: "output", id, delta }),
    (text) => withhold(text) !== text,
  );
  const run = () => prepared.run(signal, live.add).finally(live.stop);
  const output = await inTurn(isOwnEdit || onlyReads ? run : () => watchFiles(run));
  return { ...output, text: withhold(output.text) };
}
