import { GromitError } from "@gromit/errors";
import { decodeText, printable } from "@gromit/text";

const MAX_STDIN_BYTES = 4 * 1024 * 1024;

/** The argument itself, or for `-`, standard input. */
export async function textOrStdin(argument: string): Promise<string> {
  if (argument !== "-") return argument;
  const refuse = (problem: string) =>
    new GromitError("INVALID_ARGUMENT", `Standard input ${problem}.`, {
      remedy: "Pipe in the text of the task.",
    });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_STDIN_BYTES) throw refuse("is over 4 MiB");
  }
  const decoded = decodeText(Buffer.concat(chunks));
  if (!decoded) throw refuse("is not text");
  return decoded.text;
}

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

export async function confirm(question: string): Promise<boolean> {
  const { createInterface } = await import("node:readline");
  // Not in raw mode, so that Ctrl-C stays a signal.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(`${printable(question)} [y/N] `);
  for await (const answer of lines) {
    lines.close();
    return /^y(?:es)?$/i.test(answer.trim());
  }
  return false;
}
