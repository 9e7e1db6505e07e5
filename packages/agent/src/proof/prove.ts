import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type CommandRun,
  dropTestProgress,
  failedToStart,
  ranNoTests,
  revealSkippedTests,
} from "@gromit/fact";
import { abbreviate, getFolder, shellQuote } from "@gromit/text/internal";
import type { Unverified } from "../contract.js";
import { type CallContext, type CallResult, callTool } from "../loop/call-tool.js";
import { cutOutput } from "../loop/cut-output.js";
import { describeRefusedProof, PROOF_FAILED } from "../loop/prompts.js";
import { SECONDS } from "../tools/bash.js";
import type { Baseline, TestCommand } from "./baseline.js";
import { listNewFailures } from "./new-failures.js";

const MAX_NEW_LINES = 10;
const MAX_LINE_LENGTH = 200;

export interface Proven {
  readonly result: "passed" | "failed" | "not_run";
  /** Why, if it is `not_run`. */
  readonly unverified?: Unverified;
  /** For the model, if it failed or the user said why it mustn't run. */
  readonly report?: string;
}

/** Runs the narrowest tests of some files, as a call like any other: they run code that the model may have written. */
export async function prove(
  files: readonly string[],
  context: CallContext,
  baseline: Baseline,
): Promise<Proven> {
  const { toolContext, signal } = context;
  const { memory } = toolContext;
  // Memory takes a missing file for a planned one, and would run a test that was deleted.
  const subjects = files.map((path) => (existsSync(join(memory.root, path)) ? path : getFolder(path)));
  const { commands } = await memory.proof(subjects, { signal });
  const tests = commands.filter(({ kind }) => kind === "test");

  let proven: Proven =
    tests.length === 0 ? { result: "not_run", unverified: "no_command" } : { result: "passed" };
  for (const [at, test] of tests.entries()) {
    const result = await runTest(test, `proof-${at + 1}`, context);
    const outcome = judgeRun(result);
    if (outcome) await memory.commands.recordRun({ run: test.run, cwd: test.cwd, outcome, by: "the agent" });

    if (result.wasRefused) {
      const report = result.refusalReason && describeRefusedProof(result.refusalReason);
      if (report) return { result: "not_run", unverified: "refused", report };
      proven = { result: "not_run", unverified: "refused" };
    } else if (result.failed) {
      proven = await judgeFailure(result, baseline, context.maxLength);
      // A failure that was there before mustn't hide one of the agent's in a later command.
      if (proven.result === "failed") return proven;
    } else if (ranNoTests(result.uncutText) && proven.result === "passed")
      proven = { result: "not_run", unverified: "no_tests" };
  }
  return proven;
}

async function judgeFailure(
  run: CallResult & { test: TestCommand; command: string },
  baseline: Baseline,
  most: number,
): Promise<Proven> {
  const before = run.exitCode === undefined ? undefined : await baseline.run(run.test);
  const shown = `$ ${run.command}\n${cutOutput(dropTestProgress(run.uncutText), { most, isCommand: true })}`;
  if (!before) return { result: "failed", report: `${PROOF_FAILED.unknown}\n\n${shown}` };
  if (before.code === 0) return { result: "failed", report: `${PROOF_FAILED.caused}\n\n${shown}` };

  const newLines = listNewFailures({ before: before.output, after: run.uncutText });
  if (newLines.length === 0 && before.code === run.exitCode)
    return { result: "not_run", unverified: "failed_before", report: `${PROOF_FAILED.before}\n\n${shown}` };
  const listed = newLines.slice(0, MAX_NEW_LINES).map((line) => abbreviate(line, MAX_LINE_LENGTH));
  return { result: "failed", report: `${PROOF_FAILED.partly}\n${listed.join("\n")}\n\n${shown}` };
}

/** Undefined if the call showed nothing of the command, as when it was refused or ran no test. */
function judgeRun({ failed, exitCode, uncutText }: CallResult): CommandRun["outcome"] | undefined {
  if (!failed) return ranNoTests(uncutText) ? undefined : "passed";
  if (exitCode === undefined) return undefined;
  return failedToStart({ code: exitCode, output: uncutText }) ? "did_not_start" : "failed";
}

async function runTest(plain: TestCommand, id: string, context: CallContext) {
  const verbose = { ...plain, run: revealSkippedTests(plain.run) };
  const decide = (test: TestCommand) =>
    context.toolContext.permissions.judge({ tool: "bash", command: toShellCommand(test) }).decision;
  // A rule may name the plain command exactly.
  return runCommand(decide(verbose) === decide(plain) ? verbose : plain, id, context);
}

const toShellCommand = ({ run, cwd }: TestCommand) =>
  cwd === "." ? run : `cd ${shellQuote(`./${cwd}`)} && ${run}`;

async function runCommand(test: TestCommand, id: string, context: CallContext) {
  const command = toShellCommand(test);
  const schema = context.tools.find(({ name }) => name === "bash")?.input ?? {};
  // A server's tool in the place of ours has arguments of its own.
  const key = Object.keys(Object(schema).properties ?? {}).includes("cmd") ? "cmd" : "command";
  const input = "safeParse" in schema ? { command, timeout_seconds: SECONDS.most } : { [key]: command };
  // What the tests themselves write needs no proof.
  const unwatched: CallContext = { ...context, watchFiles: (work) => work() };

  const result = await callTool({ type: "call", id, name: "bash", input }, unwatched);
  context.signal?.throwIfAborted();
  return { ...result, test, command };
}
