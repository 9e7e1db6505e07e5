// V8's thresholds suit a program that runs for hours. In a command, they spend a quarter of all the work on
// optimizing functions that have almost finished, on cores that git and the workers need.

const FOR_A_SHORT_RUN = [
  "--baseline-batch-compilation-threshold=1",
  "--max-inlined-bytecode-size=100",
  "--max-inlined-bytecode-size-cumulative=200",
  "--semi-space-growth-factor=8",
  "--wasm-tiering-budget=300000000",
];

/**
 * By Node's major version, since V8 prints an error for a flag that it no longer has. Node 24 gains nothing.
 * Only numbers are safe here: turning a part of V8 on or off while it runs can crash it.
 */
const THRESHOLDS: Readonly<Record<string, readonly string[]>> = {
  20: [...FOR_A_SHORT_RUN, "--interrupt-budget=700000"],
  22: [...FOR_A_SHORT_RUN, "--invocation-count-for-turbofan=20000"],
};

/** Node's own bytecode is for the default flags, so a module that is loaded later is compiled from its source. */
const BUILT_IN_MODULES = [
  "child_process",
  "crypto",
  "module",
  "os",
  "timers/promises",
  "tty",
  "worker_threads",
];

/** Call it before a bundle is loaded, since saved bytecode is tied to the flags. */
export function tuneV8ForShortRun(): void {
  const flags = THRESHOLDS[Number.parseInt(process.versions.node, 10)];
  if (!flags) return;
  for (const name of BUILT_IN_MODULES) require(`node:${name}`);
  const { setFlagsFromString }: typeof import("node:v8") = require("node:v8");
  setFlagsFromString(flags.join(" "));
}
