import { describeIssues } from "@gromit/errors/internal";
import type { ToolCall } from "@gromit/models/contract";
import type { ZodType } from "zod";
import type { Access, Answer, Prepared, Question, Tool, ToolOutput } from "../contract.js";
import type { RunHooks } from "../extensions/hooks.js";
import { refuse } from "../tools/define.js";
import { toProjectPath } from "../tools/project-files.js";
import { createProbeRunner } from "../tools/shell.js";
import { type RunContext, runAllowedCall } from "./run-allowed-call.js";
import type { Tally } from "./tally.js";

export interface PerformContext extends RunContext {
  readonly tools: readonly Tool[];
  readonly tally: Tally;
  readonly hooks: RunHooks;
  recordRewrite(path: string): Promise<void>;
  /** Undefined if nobody is there to answer. */
  ask(question: Question): Promise<Answer | undefined>;
}

/** How far a call got, which is known even if it throws. */
export interface Progress {
  access?: Access;
  prepared?: Prepared;
  wasRefused?: boolean;
  /** The user's own no, with the reason or "". */
  refusalReason?: string;
  /** Even if a hook then withheld its result. */
  hasSucceeded?: boolean;
}

/** Takes one call through its hooks and permissions, and runs it. */
export async function performCall(
  { id, name, input: given, problem }: ToolCall,
  context: PerformContext,
  progress: Progress,
): Promise<ToolOutput> {
  const { toolContext, hooks, tally, signal } = context;
  const { permissions } = toolContext;
  signal?.throwIfAborted();
  const tool = context.tools.find((each) => each.name === name);
  if (!tool || problem) throw refuse(problem ?? `There is no tool named "${name}".`);
  function deny(reason: string): never {
    progress.wasRefused = true;
    throw refuse(`Refused. ${reason}`);
  }

  // Hooks come first, so that what is judged is what will run.
  const before = await hooks("pre_tool_use", { tool_name: name, tool_input: given }, signal);
  if (before.denial) {
    progress.access = findAccess(tool, given);
    deny(before.denial);
  }
  const input = checked(tool, before.input);
  const access = { tool: name, ...tool.access(input) };
  progress.access = access;
  // No shell is there to expand it, and a folder named `~` invites a disastrous `rm -r ~`.
  if (/^~(?:\/|$)/.test(access.writes ?? access.reads ?? ""))
    throw refuse("A path can't start with ~.", "Give it from the project's root, or in full.");
  const ruling = await permissions.examine(access, createProbeRunner(toolContext, signal));
  const { decision, reason = "", isOutputSafe } = ruling;
  if (decision === "deny") deny(reason);

  const prepared = await tool.prepare(input);
  progress.prepared = prepared;
  if (decision === "ask") {
    const answer = await context.ask({ ...access, id, input, diff: prepared.diff, edited: prepared.edited });
    signal?.throwIfAborted();
    if (!answer) deny(`It needs the user's permission, and there is nobody to ask. ${reason}`);
    const isYes = answer === "yes" || answer === "always";
    if (access.writes !== undefined) tally.verdict(isYes);
    if (!isYes) {
      progress.refusalReason = answer === "no" ? "" : answer.reason;
      deny(progress.refusalReason ? `The user said no: ${progress.refusalReason}` : "The user said no.");
    }
    // The mode may have changed while the question was open.
    const now = permissions.judge(access);
    if (now.decision === "deny") deny(now.reason ?? "");
  }
  const output = await runAllowedCall({ id, tool, access, prepared, isOutputSafe }, context);
  progress.hasSucceeded = !output.failed;

  const after = await hooks(
    "post_tool_use",
    { tool_name: name, tool_input: input, tool_output: output.text, failed: output.failed ?? false },
    signal,
  );
  // A hook may format what was written.
  if (access.writes !== undefined && !output.failed)
    await context.recordRewrite(toProjectPath(toolContext, access.writes));
  return after.denial
    ? { text: `It ran, but its result is withheld. ${after.denial}`, failed: true }
    : output;
}

/** What a call would have done, if its input is valid. */
function findAccess(tool: Tool, input: unknown): Access | undefined {
  const isValid = !("safeParse" in tool.input) || (tool.input as ZodType).safeParse(input).success;
  return isValid ? { tool: tool.name, ...tool.access(checked(tool, input)) } : undefined;
}

function checked({ input: schema }: Tool, input: unknown): unknown {
  if (!("safeParse" in schema)) return input;
  const parsed = (schema as ZodType).safeParse(input);
  if (parsed.success) return parsed.data;
  throw refuse(`The input is not valid: ${describeIssues(parsed.error.issues)}`);
}
