import { findLineNumber, listSome } from "@gromit/text/internal";
import type { FileChange, Redact, Replacement } from "../contract.js";
import { refuse } from "../refuse.js";
import { changeBetween, splitKeepingEndings } from "./edits.js";
import { endingNear } from "./line-ends.js";

/** Replaces exact text, with the same care for line endings and redactions as a patch gets. */
export function replaceText(before: string, replacement: Replacement, redact?: Redact): FileChange {
  const { path, old, all } = replacement;
  if (old === "") throw refuse("The text to replace is empty.", "Give some of the file's text.");
  const seen = redact?.(before, path) ?? before;
  const pattern = new RegExp(old.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\r?\n/g, "\\r?\\n"), "g");
  const found = [...seen.matchAll(pattern)];
  if (found.length === 0)
    throw refuse(
      `The text to replace is not in ${path}.`,
      "Copy it exactly, with its indentation and no line numbers.",
    );
  if (found.length > 1 && !all) {
    const lines = listSome(
      found.slice(0, 100).map(({ index }) => String(findLineNumber(seen, index))),
      5,
    );
    throw refuse(
      `The text to replace is in ${path} more than once, at lines ${lines}.`,
      "Include more of the lines around it.",
    );
  }

  const lines = splitKeepingEndings(seen);
  const after = seen.replace(pattern, (match: string, at: number) => {
    const own = match.match(/\r?\n/g) ?? [];
    let nth = 0;
    return replacement.new.replace(
      /\r?\n/g,
      () => own[nth++] ?? own.at(-1) ?? endingNear(lines, findLineNumber(seen, at) - 1),
    );
  });
  if (after === seen)
    throw refuse(`The replacement changes nothing in ${path}.`, "Give new text that differs.");
  return changeBetween({ path, before, after }, redact);
}
