import { existsSync } from "node:fs";
import { join } from "node:path";
import { ranNoTests } from "@gromit/fact";
import { folderOf, shellQuote } from "@gromit/text";
import type { Unverified } from "../contract.js";
import { SECONDS } from "../tools/bash.js";
import { type CallContext, callTool } from "./call-tool.js";

export interface Proven {
  readonly result: "passed" | "failed" | "not_run";
  /** Why, if it is `not_run`. */
  readonly unverified?: Unverified;
  /** For the model, if it failed. */
  readonly report?: string;
}

/** Runs the narrowest tests of some files, as a call like any other: they run code that the model may have written. */
export async function prove(files: readonly string[], context: CallContext): Promise<Proven> {
  const { worksite, tools, signal } = context;
  const { memory } = worksite;
  // Memory takes a missing file for a planned one, and would run a test that was deleted.
  const subjects = files.map((path) => (existsSync(join(memory.root, path)) ? path : folderOf(path)));
  const { commands } = await memory.proof(subjects, { signal });
  const tests = commands.filter(({ kind }) => kind === "test");
  const schema = tools.find(({ name }) => name === "bash")?.input ?? {};
  // A server's tool in the place of ours has arguments of its own.
  const keys = Object.keys(Object(schema).properties ?? {});
  const [key, more] =
    "safeParse" in schema
      ? ["command", { timeout_seconds: SECONDS.most }]
      : [keys.includes("cmd") ? "cmd" : "command", {}];

  // What the tests themselves write needs no proof.
  const unwatched: CallContext = { ...context, watchFiles: (work) => work() };

  let unverified: Unverified | undefined = tests.length === 0 ? "no_command" : undefined;
  for (const [at, { run, cwd }] of tests.entries()) {
    const command = cwd === "." ? run : `cd ${shellQuote(`./${cwd}`)} && ${run}`;
    const { text, uncutText, failed, wasRefused } = await callTool(
      { type: "call", id: `proof-${at + 1}`, name: "bash", input: { [key]: command, ...more } },
      unwatched,
    );
    signal?.throwIfAborted();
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
