#!/usr/bin/env node
import { applyHomeFlag } from "./hook/home-flag.js";
import { loadBundle } from "./start/load-bundle.js";
import { tuneV8ForShortRun } from "./start/v8-thresholds.js";

/** These are run most, and load sooner without the bytecode of all the others. */
const FREQUENT_COMMANDS = ["brief", "find", "project", "refs", "show"];

async function runMain(command: string | undefined): Promise<void> {
  tuneV8ForShortRun();
  const { exports, saveBytecode } = loadBundle<typeof import("./main.js")>(
    "main",
    FREQUENT_COMMANDS.find((each) => each === command),
  );
  const query = await exports.main();
  if (query === undefined) return;
  saveBytecode(query);
  // Once all is written. The system takes the memory back sooner than V8 gives it up.
  process.once("beforeExit", () => process.exit());
}

/** A hook runs on every tool call of an agent, and can't afford to load the argument parser. */
async function runHook(words: readonly string[]): Promise<void> {
  applyHomeFlag(words);
  const { exports, saveBytecode } = loadBundle<typeof import("./hook/hook.js")>("hook");
  await exports.hook(words, { onAnswered: saveBytecode });
}

const [command, ...rest] = process.argv.slice(2);
const isHook =
  command === "hook" && rest.length > 0 && !rest.some((word) => word === "--help" || word === "-h");
void (isHook ? runHook(rest) : runMain(command));
