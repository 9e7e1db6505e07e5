// What a script or a test reads can't be known beforehand. But compilers, test runners, searches and diffs
// name each file that they quote, and that is enough to take the quotation out.
import { existsSync, readFileSync, statSync } from "node:fs";
import { decodeText } from "@gromit/text";
import { joinAsWritten } from "./read-only/walk-files.js";
import { resolveRealPath } from "./real-path.js";

const WITHHELD = "[withheld: text of a file that you may not read]";
const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** A shorter line, such as `}`, tells nothing and is in every file. */
const MIN_LINE_LENGTH = 4;
/** How far into a line of output a quotation may start, after a path, a line number or a margin. */
const MAX_MARGIN = 300;
const DIFF_START = /^diff --(?:git|cc|combined) /;
const DIFF_LINE =
  /^(?:[-+ @\\]|$|index |old |new |deleted |similarity |dissimilarity |rename |copy |Binary )/;

export interface OutputPlace {
  /** Where the command may have run. */
  readonly folders: readonly string[];
  hides(path: string): boolean;
}

/** A command's output without the lines that quote a hidden file which it names. */
export function withholdHiddenText(output: string, { folders, hides }: OutputPlace): string {
  const listPaths = (text: string) =>
    [...listNames(text)].flatMap((name) => folders.map((folder) => joinAsWritten(folder, name)));
  const hiddenFiles = listPaths(output).filter((path) => existsSync(path) && hides(path));
  const hiddenLines = new Set(
    [...new Set(hiddenFiles.map((path) => resolveRealPath("/", path)))].flatMap(readLines),
  );

  const kept: string[] = [];
  let isInHiddenDiff = false;
  for (const line of output.split("\n")) {
    // A diff also has lines that the file no longer holds.
    if (DIFF_START.test(line)) isInHiddenDiff = listPaths(line).some(hides);
    else isInHiddenDiff &&= DIFF_LINE.test(line);

    const isHidden = isInHiddenDiff || quotesAny(line, hiddenLines);
    if (!isHidden) kept.push(line);
    else if (kept.at(-1) !== WITHHELD) kept.push(WITHHELD);
  }
  return kept.join("\n");
}

/** All that may be a path: each word, and for names with spaces, each quoted text and each start of a line. */
function listNames(output: string): Set<string> {
  const words = output.split(/[\s:"'`()<>,]/);
  const quoted = output.split(/["']/);
  const lineStarts = output.split("\n").map((line) => line.split(":", 1)[0]?.trim() ?? "");
  const names = [...words, ...quoted, ...lineStarts].filter((name) => name !== "" && !/[\n\0]/.test(name));
  const withoutDiffPrefix = names.map((name) => name.replace(/^(?:[-+]{3} )?[abciow]\//, ""));
  // grep marks a line of context as `path-12-text`.
  const withoutLineNumber = names.map((name) => name.split(/-\d{1,9}-/, 1)[0] ?? name);
  return new Set([...names, ...withoutDiffPrefix, ...withoutLineNumber]);
}

function readLines(path: string): string[] {
  try {
    const stats = statSync(path);
    const isReadable = stats.isFile() && stats.size <= MAX_FILE_BYTES;
    const text = (isReadable && decodeText(readFileSync(path))?.text) || "";
    return text
      .split("\n")
      .map(normalizeLine)
      .filter((line) => line.length >= MIN_LINE_LENGTH);
  } catch {
    // What we can't read, the command couldn't either.
    return [];
  }
}

/** Some runners escape what they quote. */
const normalizeLine = (line: string) => line.replaceAll("\\", "").trim();

function quotesAny(line: string, hiddenLines: ReadonlySet<string>): boolean {
  if (hiddenLines.size === 0) return false;
  const text = normalizeLine(line);
  for (let start = 0; start < Math.min(text.length, MAX_MARGIN); start++) {
    const isMidWord = /\w/.test(text[start - 1] ?? "");
    if (!isMidWord && hiddenLines.has(text.slice(start))) return true;
  }
  return false;
}
