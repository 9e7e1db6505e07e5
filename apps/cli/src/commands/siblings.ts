import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { COMPLETE, findSibling, tell } from "@gromit/terminal";
import type { Command } from "commander";

const SIBLINGS = {
  plan: "turn an objective into a tree of diffs (gromit-plan)",
  agent: "run the coding agent (gromit-agent)",
};

/** Only so that help lists them. Their arguments are never parsed here. */
export function addSiblingCommands(program: Command): void {
  for (const [name, description] of Object.entries(SIBLINGS)) program.command(name).description(description);
}

/** Runs `gromit plan …` as `gromit-plan …`, as git would. False for any other command line. */
export async function handOver(args: readonly string[]): Promise<boolean> {
  const first = args[0] === COMPLETE ? 1 : 0;
  const at = first + (args[first] === "-C" ? 2 : 0);
  if (first === 0 && args[at] === "help") return handOver([...args.toSpliced(at, 1), "--help"]);
  // The last word of a completion is still being typed.
  const name = first === 1 && at === args.length - 1 ? undefined : args[at];
  if (name !== "plan" && name !== "agent") return false;

  const [program = "", ...start] = findSibling(name);
  const child = spawn(program, [...start, ...args.toSpliced(at, 1)], { stdio: "inherit" });
  // On Windows the console tells the child itself, and a signal from here would end it before it tidies up.
  const passOn = (signal: NodeJS.Signals) => process.platform !== "win32" && child.kill(signal);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, passOn);
  try {
    const [code, signal] = await once(child, "exit");
    process.exitCode = code ?? 128 + constants.signals[signal as NodeJS.Signals];
  } catch {
    tell(`error: gromit-${name} was not found.\nInstall @gromit/${name}-cli beside this command.`);
    process.exitCode = 1;
  }
  return true;
}
