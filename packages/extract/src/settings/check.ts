import type { Citation, Finding } from "@gromit/fact/contract";
import { findLineNumber } from "@gromit/text/internal";
import type { ExtractContext, RepoReader } from "../contract.js";

/**
 * Looks for one kind of invariant. It leaves the report of a malformed manifest to that
 * manifest's own extractor, by parsing it without `warn`.
 */
export interface Check {
  /** Globs of the files that it reads. */
  readonly inputs: readonly string[];
  find(context: ExtractContext): Promise<Finding[]>;
}

/** The first match in a file, as its first group that took part, and where it is. */
export async function search(
  repo: RepoReader,
  path: string,
  pattern: RegExp,
): Promise<{ value: string; evidence: Citation } | undefined> {
  const text = (await repo.readText(path)) ?? "";
  const match = pattern.exec(text);
  if (!match) return undefined;
  const start_line = findLineNumber(text, match.index + match[0].trimEnd().length - 1);
  return { value: match.slice(1).find(Boolean) ?? match[0], evidence: { path, start_line } };
}
