import type { Access, Prepared, Ruling, Tool, ToolOutput } from "../contract.js";
import { SUB_AGENTS } from "../tools/sub-agents.js";
import type { ToolContext } from "../tools/tool-context.js";

export interface RunContext {
  readonly toolContext: ToolContext;
  /** Changes take turns, among sub-agents too. */
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  watchFiles<T>(work: () => Promise<T>): Promise<T>;
  readonly signal?: AbortSignal;
}

interface AllowedCall extends Pick<Ruling, "isOutputSafe"> {
  readonly tool: Tool;
  readonly access: Access;
  readonly prepared: Prepared;
}

/** A command, or a tool that isn't ours, may change and show any file. So its changes are watched, and its output filtered. */
export async function runAllowedCall(
  { tool, access, prepared, isOutputSafe }: AllowedCall,
  { toolContext, inTurn, watchFiles, signal }: RunContext,
): Promise<ToolOutput> {
  const { permissions, tools: addedTools = [] } = toolContext;
  const run = () => prepared.run(signal);
  if (tool.isReadOnly || tool.name === SUB_AGENTS) return run();

  const { command, writes, isOpaque } = access;
  const isOwnEdit = writes !== undefined && !addedTools.includes(tool);
  const onlyReads = command !== undefined && !isOpaque && permissions.classify(command) === "read_only";
  const output = await inTurn(isOwnEdit || onlyReads ? run : () => watchFiles(run));
  if (isOwnEdit || isOutputSafe) return output;
  return { ...output, text: permissions.withholdHiddenText(output.text, command ?? "") };
}
