import { isAbsolute } from "node:path";
import { withRemedy } from "@gromit/errors/internal";
import type { ToolCall } from "@gromit/models/contract";
import type { ToolOutput } from "../contract.js";
import type { RuleDelivery } from "../memory/rules.js";
import { toProjectPath } from "../tools/project-files.js";
import { cutOutput } from "./cut-output.js";
import type { EditLog } from "./edit-log.js";
import { type PerformContext, type Progress, performCall } from "./perform-call.js";
import { AFTER_REFUSAL, INTERRUPTED } from "./prompts.js";

export interface CallContext extends PerformContext {
  readonly ruleDelivery: RuleDelivery;
  readonly edits: EditLog;
  /** Of one result, in characters. */
  readonly maxLength: number;
}

export interface CallResult extends ToolOutput {
  /** A rule, a hook or the user kept it from running. */
  readonly wasRefused?: boolean;
  /** If it was the user: the reason, or "". */
  readonly refusalReason?: string;
  readonly diff?: string;
  /** What the tool said, redacted, before that was cut to fit the model's context. */
  readonly uncutText: string;
}

/**
 * Reads that stand together run side by side, and everything else in order. Every call gets a result.
 * None starts after the user has said no to one, since it may count on that.
 */
export async function callTools(calls: readonly ToolCall[], context: CallContext): Promise<CallResult[]> {
  const isRead = (call?: ToolCall) => context.tools.find(({ name }) => name === call?.name)?.isReadOnly;
  const results: Promise<CallResult>[] = [];
  let isRefused = false;
  for (const [at, call] of calls.entries()) {
    if (!isRead(call) || !isRead(calls[at - 1]))
      isRefused = (await Promise.all(results)).some(({ refusalReason }) => refusalReason !== undefined);
    const skipped = { text: AFTER_REFUSAL, uncutText: AFTER_REFUSAL, failed: true, wasRefused: true };
    results.push(isRefused ? Promise.resolve(skipped) : callTool(call, context));
  }
  return Promise.all(results);
}

export async function callTool(call: ToolCall, context: CallContext): Promise<CallResult> {
  const { toolContext, emit, maxLength, signal } = context;
  const { id, name, input } = call;
  const progress: Progress = {};
  emit({ type: "tool_call", id, name, input });
  const output: ToolOutput = await performCall(call, context, progress).catch((error) => ({
    text: signal?.aborted ? INTERRUPTED : withRemedy(error),
    failed: true,
  }));

  const { access, prepared, wasRefused, refusalReason } = progress;
  const { failed = false, isRedacted, exitCode, images } = output;
  const uncutText = isRedacted
    ? output.text
    : (toolContext.redact?.(output.text, "output.js") ?? output.text);
  const text = cutOutput(uncutText, { most: maxLength, isCommand: access?.command !== undefined });
  const diff = failed ? undefined : prepared?.diff;
  emit({
    type: "tool_result",
    id,
    name,
    text,
    failed,
    ...(diff && { diff, edited: prepared?.edited }),
    ...(text !== uncutText && { fullText: uncutText }),
  });

  if (!failed) await prepared?.onDelivered?.(text);
  if (!signal?.aborted) logEdit(progress, context);
  if (access?.writes !== undefined && !wasRefused) context.tally.edit(!failed);
  const touched = wasRefused
    ? undefined
    : (access?.writes ?? (name === "read" && !failed ? access?.reads : undefined));
  const paths = touched === undefined ? (output.rulesFor ?? []) : [toProjectPath(toolContext, touched)];
  const rules = await context.ruleDelivery.deliver(
    paths.filter((path) => !isAbsolute(path)),
    maxLength,
  );
  return { text: text + rules, failed, exitCode, images, diff, wasRefused, refusalReason, uncutText };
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
