import { createReadStream } from "node:fs";
import { GromitError, getErrorMessage, hasErrno, isGromitError } from "@gromit/errors/internal";
import { BINARY, type DecodedText, decodeText, printable } from "@gromit/text/internal";
import { exitOnSignal } from "./signals/signals.js";

const MAX_BYTES = 4 * 1024 * 1024;
const STANDARD_INPUT = "Standard input";

/** The argument itself, or for `-`, standard input. */
export async function textOrStdin(argument: string): Promise<string> {
  return argument === "-" ? (await readStdin()).text : argument;
}

/** A file's text, or for `-`, standard input. It is to be stored, so all of it must decode. */
export async function fileOrStdin(path: string): Promise<string> {
  try {
    const name = path === "-" ? STANDARD_INPUT : path;
    const { text, lossy } = await (path === "-" ? readStdin() : readAll(createReadStream(path), name));
    if (!lossy) return text;
    throw new GromitError("INVALID_ARGUMENT", `${name} is not valid UTF-8 or UTF-16.`, {
      remedy: "Save it as UTF-8, so that no character is lost.",
    });
  } catch (error) {
    if (isGromitError(error)) throw error;
    const [code, problem] = hasErrno(error, "ENOENT")
      ? (["FILE_NOT_FOUND", "doesn't exist"] as const)
      : (["FILE_UNREADABLE", `can't be read: ${getErrorMessage(error)}`] as const);
    throw new GromitError(code, `${path} ${problem}.`, { remedy: "Check the path.", cause: error });
  }
}

function readStdin(): Promise<DecodedText> {
  // Nothing keeps a handler from running during this wait, and with one the caller gets an exit code.
  process.on("SIGINT", exitOnSignal);
  return readAll(process.stdin, STANDARD_INPUT).finally(() => process.off("SIGINT", exitOnSignal));
}

async function readAll(stream: AsyncIterable<Buffer>, name: string): Promise<DecodedText> {
  const refuse = (problem: string) =>
    new GromitError("INVALID_ARGUMENT", `${name} ${problem}.`, {
      remedy: "Give plain text of at most 4 MiB.",
    });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES) throw refuse("is over 4 MiB");
  }
  const decoded = decodeText(Buffer.concat(chunks));
  if (!decoded) throw refuse(`is ${BINARY}`);
  return decoded;
}

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** The next line that is typed. Empty if the input ends. */
export async function askLine(question: string): Promise<string> {
  const { createInterface } = await import("node:readline");
  // Not in raw mode, so that Ctrl-C stays a signal.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(`${printable(question)} `);
  for await (const answer of lines) {
    lines.close();
    return answer.trim();
  }
  return "";
}
