import { fstatSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { tell, textOrStdin } from "@gromit/terminal";

const PATIENCE_MS = 1000;

/** The prompt, with anything that is piped in below it. */
export async function withPiped(typed: string): Promise<string> {
  if (process.stdin.isTTY) return typed;
  const piped = textOrStdin("-");
  if (typed === "" || typed === "-") return piped;

  const isSilent = await Promise.race([
    piped.then(() => false),
    sleep(PATIENCE_MS, undefined, { ref: false }).then(() => !Reflect.get(process.stdin, "bytesRead")),
  ]);
  // A shell's pipe is there for a reason. A program that starts us often leaves a socket open and idle.
  if (isSilent && fstatSync(0).isSocket()) {
    piped.catch(() => {});
    process.stdin.destroy();
    tell("warning: Standard input is open and says nothing, so it is not read.");
    return typed;
  }
  if (isSilent) tell("Waiting for standard input. If none is coming, add `< /dev/null`.");
  return `${typed}\n\n${await piped}`.trim();
}
