import { isAbsolute } from "node:path";
import { describeIssues, withRemedy } from "@gromit/errors/internal";
import type { ToolCall } from "@gromit/models/contract";
import { cutText } from "@gromit/text";
import type { ZodType } from "zod";
import type { Access, AgentEvent, Answer, Prepared, Question, Tool, ToolOutput } from "../contract.js";
import type { RunHooks } from "../extensions/hooks.js";
import { refuse } from "../tools/define.js";
import { createProbeRunner } from "../tools/shell.js";
import { toProjectPath } from "../tools/tool-context.js";
import type { EditLog } from "./edit-log.js";
import { INTERRUPTED } from "./prompts.js";
import type { RuleDelivery } from "./rules.js";
import { type RunContext, runAllowedCall } from "./run-allowed-call.js";
import type { Tally } from "./tally.js";

export interface CallContext extends RunContext {
  readonly tools: readonly Tool[];
  readonly ruleDelivery: RuleDelivery;
  readonly tally: Tally;
  readonly hooks: RunHooks;
  /** Undefined if nobody is there to answer. */
  ask(question: Question): Promise<Answer | undefined>;
  readonly edits: EditLog;
  emit(event: AgentEvent): void;
  /** Of one result, in characters. */
  readonly maxLength: number;
}

export interface CallResult extends ToolOutput {
  /** A rule, a hook or the user kept it from running. */
  readonly wasRefused?: boolean;
  /** What the tool said, before that was cut to fit the model's context. */
  readonly uncutText: string;
}

/** Reads that stand together run side by side, and everything else in order. Every call gets a result. */
export async function callTools(calls: readonly ToolCall[], context: CallContext): Promise<CallResult[]> {
  const results: Promise<CallResult>[] = [];
  for (const call of calls) {
    const isRead = context.tools.find(({ name }) => name === call.name)?.isReadOnly;
    if (!isRead) await Promise.all(results);
    results.push(callTool(call, context));
    if (!isRead) await results.at(-1);
  }
  return Promise.all(results);
}

export async function callTool(call: ToolCall, context: CallContext): Promise<CallResult> {
  const { toolContext, emit, maxLength, signal } = context;
  const { id, name, input } = call;
  const progress: Progress = {};
  emit({ type: "tool_call", id, name, input });
  const output: ToolOutput = await perform(call, context, progress).catch((error) => ({
    text: signal?.aborted ? INTERRUPTED : withRemedy(error),
    failed: true,
  }));
  const { access, prepared, wasRefused } = progress;
  const { text, failed = false, isRedacted } = output;
  const safeText = isRedacted ? text : (toolContext.redact?.(text, "output.js") ?? text);
  const said = bounded(safeText, maxLength);
  emit({
    type: "tool_result",
    id,
    name,
    text: said,
    failed,
    ...(!failed && prepared?.diff && { diff: prepared.diff }),
  });

  if (!failed) await prepared?.onDelivered?.(said);
  if (!signal?.aborted) logEdit(progress, context);
  if (access?.writes !== undefined && !wasRefused) context.tally.edit(!failed);
  const touched = wasRefused
    ? undefined
    : (access?.writes ?? (name === "read" && !failed ? access?.reads : undefined));
  const path = touched === undefined ? "" : toProjectPath(toolContext, touched);
  const rules = path && !isAbsolute(path) ? await context.ruleDelivery.deliver([path], maxLength) : "";
  return { text: said + rules, failed, exitCode: output.exitCode, wasRefused, uncutText: text };
}

function logEdit({ access, wasRefused, hasSucceeded }: Progress, { toolContext, edits }: CallContext): void {
  if (access?.writes !== undefined) {
    const path = toProjectPath(toolContext, access.writes);
    if (hasSucceeded) edits.noteChanges([path]);
    else if (wasRefused) edits.noteDeniedPath(path);
    else edits.noteFailedAttempt(path);
  } else if (access?.command !== undefined && wasRefused) {
    if (toolContext.permissions.classify(access.command) === "changes_files")
      edits.noteFailedAttempt(access.command);
  }
}

interface Progress {
  access?: Access;
  prepared?: Prepared;
  wasRefused?: boolean;
  /** Even if a hook then withheld its result. */
  hasSucceeded?: boolean;
}

async function perform(
  { name, input: given, problem }: ToolCall,
  context: CallContext,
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
    const answer = await context.ask({ ...access, input, diff: prepared.diff });
    signal?.throwIfAborted();
    if (answer && access.writes !== undefined) tally.verdict(answer !== "no");
    if (!answer) deny(`It needs the user's permission, and there is nobody to ask. ${reason}`);
    if (answer === "no") deny("The user said no.");
  }
  const output = await runAllowedCall({ tool, access, prepared, isOutputSafe }, context);
  progress.hasSucceeded = !output.failed;

  const after = await hooks(
    "post_tool_use",
    { tool_name: name, tool_input: input, tool_output: output.text, failed: output.failed ?? false },
    signal,
  );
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

/** The end of a long output is often what matters, such as a test's summary. */
function bounded(text: string, most: number): string {
  if (text.length <= most) return text;
  const head = cutText(text, Math.floor(most * 0.7));
  const tail = text.slice(-Math.floor(most * 0.3)).replace(/^[^\n]*\n?/, "");
  return `${head}\n[${text.length - head.length - tail.length} characters left out; ask for a smaller part]\n${tail}`;
}
