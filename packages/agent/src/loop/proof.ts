import { shellQuote } from "@gromit/text";
import { SECONDS } from "../tools/bash.js";
import { type CallContext, callTool } from "./call-tool.js";

export interface Proven {
  readonly result: "passed" | "failed" | "not_run";
  /** For the model, if it failed. */
  readonly report?: string;
}

/** Runs the narrowest tests of some files, as a call like any other: they run code that the model may have written. */
export async function prove(files: readonly string[], context: CallContext): Promise<Proven> {
  const { worksite, tools, signal } = context;
  const { commands } = await worksite.memory.proof(files, { signal });
  const tests = commands.filter(({ kind }) => kind === "test");
  const schema = tools.find(({ name }) => name === "bash")?.input ?? {};
  // A server's tool in the place of ours has arguments of its own.
  const keys = Object.keys(Object(schema).properties ?? {});
  const [key, more] =
    "safeParse" in schema
      ? ["command", { timeout_seconds: SECONDS.most }]
      : [keys.includes("cmd") ? "cmd" : "command", {}];

  let isWhole = tests.length > 0;
  for (const [at, { run, cwd }] of tests.entries()) {
    const command = cwd === "." ? run : `cd ${shellQuote(`./${cwd}`)} && ${run}`;
    const { text, failed, wasRefused } = await callTool(
      { type: "call", id: `proof-${at + 1}`, name: "bash", input: { [key]: command, ...more } },
      context,
    );
    signal?.throwIfAborted();
    if (wasRefused) isWhole = false;
    else if (failed)
      return {
        result: "failed",
        report: `The proof failed. Fix it, or say why it isn't your change's fault.\n\n$ ${command}\n${text}`,
      };
  }
  return { result: isWhole ? "passed" : "not_run" };
}
