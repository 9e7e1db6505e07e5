import { getErrorMessage, type Warn } from "@gromit/errors/internal";
import { findLineNumber, isTooDeep, type KeyPath, type Table, TOO_DEEP } from "@gromit/text/internal";
import type { RepoReader } from "../contract.js";

/** A structured file, and the way back from a key to its line. */
export interface Parsed {
  readonly path: string;
  readonly value: Table;
  lineOf(...keys: KeyPath): number;
}

export type Parse = (text: string) => Promise<Omit<Parsed, "path">>;

export class Malformed extends Error {
  readonly line: number;

  constructor(line: number, problem: string) {
    super(problem);
    this.line = line;
  }
}

/** Undefined for a file that is absent, or malformed, which costs a warning with its name and line. */
export async function readParsed<Content extends object>(
  { repo, warn }: { repo: Pick<RepoReader, "readText">; warn?: Warn },
  path: string,
  parse: (text: string) => Content | Promise<Content>,
): Promise<(Content & { readonly path: string }) | undefined> {
  const text = await repo.readText(path);
  if (text === undefined) return undefined;
  try {
    if (isTooDeep(text)) throw new Error(TOO_DEEP);
    return { path, ...(await parse(text)) };
  } catch (error) {
    // A parser may point just past the last line.
    const line =
      error instanceof Malformed
        ? `:${Math.min(error.line, findLineNumber(text, text.trimEnd().length))}`
        : "";
    // Tags and indents nest without brackets, until the stack runs out.
    const problem = getErrorMessage(error).includes("call stack") ? TOO_DEEP : getErrorMessage(error);
    warn?.({ code: "FILE_MALFORMED", message: `${path}${line} can't be parsed: ${problem}`, path });
    return undefined;
  }
}
