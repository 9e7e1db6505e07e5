import { existsSync } from "node:fs";
import { join } from "node:path";
import { type CommandRun, failedToStart, ranNoTests, revealSkippedTests } from "@gromit/fact";
import { getFolder, shellQuote } from "@gromit/text/internal";
import type { Unverified } from "../contract.js";
import { SECONDS } from "../tools/bash.js";
import { type CallContext, type CallResult, callTool } from "./call-tool.js";

const CUT_MARK = /^\[\d+ characters left out/m;

export interface Proven {
  readonly result: "passed" | "failed" | "not_run";
  /** Why, if it is `not_run`. */
  readonly unverified?: Unverified;
  /** For the model, if it failed. */
  readonly report?: string;
}

/** Runs the narrowest tests of some files, as a call like any other: they run code that the model may have written. */
export async function prove(files: readonly string[], context: CallContext): Promise<Proven> {
  const { toolContext, signal } = context;
  const { memory } = toolContext;
  // Memory takes a missing file for a planned one, and would run a test that was deleted.
  const subjects = files.map((path) => (existsSync(join(memory.root, path)) ? path : getFolder(path)));
  const { commands } = await memory.proof(subjects, { signal });
  const tests = commands.filter(({ kind }) => kind === "test");

  let unverified: Unverified | undefined = tests.length === 0 ? "no_command" : undefined;
  for (const [at, test] of tests.entries()) {
    const result = await runTest(test, `proof-${at + 1}`, context);
    const { command, text, uncutText, failed, wasRefused } = result;
    const outcome = judgeRun(result);
    if (outcome) await memory.commands.recordRun({ run: test.run, cwd: test.cwd, outcome, by: "the agent" });
    if (wasRefused) unverified = "refused";
    else if (failed)
      return {
        result: "failed",
        report: `The proof failed. Fix it, or say why it isn't your change's fault.\n\n$ ${command}\n${text}`,
      };
    else if (ranNoTests(uncutText)) unverified ??= "no_tests";
  }
  return unverified ? { result: "not_run", unverified } : { result: "passed" };
}

/** Undefined if the call showed nothing of the command, as when it was refused or ran no test. */
function judgeRun({ failed, exitCode, uncutText }: CallResult): CommandRun["outcome"] | undefined {
  if (!failed) return ranNoTests(uncutText) ? undefined : "passed";
  if (exitCode === undefined) return undefined;
  return failedToStart({ code: exitCode, output: uncutText }) ? "did_not_start" : "failed";
}

async function runTest({ run, cwd }: { run: string; cwd: string }, id: string, context: CallContext) {
  const inFolder = (command: string) =>
    cwd === "." ? command : `cd ${shellQuote(`./${cwd}`)} && ${command}`;
  const decide = (command: string) =>
    context.toolContext.permissions.judge({ tool: "bash", command }).decision;
  const plain = inFolder(run);
  const verbose = inFolder(revealSkippedTests(run));
  // A rule may name the plain command exactly.
  if (verbose === plain || decide(verbose) !== decide(plain)) return runCommand(plain, id, context);

  const result = await runCommand(verbose, id, context);
  const mayHideFailure = result.failed && CUT_MARK.test(result.text);
  if (!mayHideFailure) return result;
  const shorter = await runCommand(plain, `${id}-again`, context);
  return shorter.failed && !shorter.wasRefused ? shorter : result;
}

async function runCommand(command: string, id: string, context: CallContext) {
  const schema = context.tools.find(({ name }) => name === "bash")?.input ?? {};
  // A server's tool in the place of ours has arguments of its own.
  const key = Object.keys(Object(schema).properties ?? {}).includes("cmd") ? "cmd" : "command";
  const input = "safeParse" in schema ? { command, timeout_seconds: SECONDS.most } : { [key]: command };
  // What the tests themselves write needs no proof.
  const unwatched: CallContext = { ...context, watchFiles: (work) => work() };

  const result = await callTool({ type: "call", id, name: "bash", input }, unwatched);
  context.signal?.throwIfAborted();
  return { ...result, command };
}
