import { cutText, fence, inlineCode, printableLine } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import { GAP_LINES } from "./chunks.js";
import type { RelevantFile } from "./relevant-files.js";

type Span = { readonly start: number; readonly end: number; readonly inside: readonly string[] };

export interface Excerpt extends Item {
  readonly span: Span;
  readonly isCut: boolean;
}

const MAX_LINE_LENGTH = 1000;
const FENCE_NAMES: Readonly<Record<string, string>> = { Other: "", "C++": "cpp", "C#": "csharp" };

/** Verbatim lines under a `path:start-end` heading. */
export function excerpt(file: RelevantFile, span: Span, { isCut = false, why = "" } = {}): Excerpt {
  const { start, end, inside } = span;
  const label = `${file.path}:${start}-${end}`;
  const lines = file.text
    .slice(start - 1, end)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${cutText(line, MAX_LINE_LENGTH)} [cut]` : line));
  const context = inside.length > 0 ? `In ${inlineCode(inside.join("."))}:\n` : "";
  const note = file.language === "Jupyter" ? "A cell, which the file holds as JSON strings.\n" : "";
  const code = fence(lines.join("\n"), FENCE_NAMES[file.language] ?? file.language.toLowerCase());
  const text = `### ${printableLine(label).replaceAll("<", "\\<")}\n\n${why && `Why: ${why}.\n`}${note}${context}${markChanges(file, span)}${code}${isCut ? "\n[cut]" : ""}`;
  return { label, text, span, isCut, shows: { path: file.path, range: [start, end] } };
}

/** Beside the code and not in it, so that its lines stay verbatim. */
function markChanges({ edits }: RelevantFile, { start, end }: Span): string {
  const changed = (edits?.changed ?? [])
    .filter(([from, to]) => from <= end && start <= to)
    .map(([from, to]) => [...new Set([Math.max(from, start), Math.min(to, end)])].join("-"));
  const removed = (edits?.removedAfter ?? []).filter((line) => start <= line && line <= end);
  const sentences = [
    changed.length > 0 ? `Changed lines: ${changed.join(", ")}.` : "",
    removed.length > 0 ? `Lines were removed after: ${removed.join(", ")}.` : "",
  ].filter(Boolean);
  return sentences.length > 0 ? `${sentences.join(" ")}\n` : "";
}

/** The same, but able to lose its last lines. */
export function cuttableExcerpt(file: RelevantFile, span: Span): Excerpt {
  return {
    ...excerpt(file, span),
    shorten(length) {
      let end = span.start - 1;
      for (let room = length; end + 1 < span.end; end++) {
        room -= Math.min(file.text[end]?.length ?? 0, MAX_LINE_LENGTH) + 1;
        if (room < 0) break;
      }
      return end < span.start ? undefined : excerpt(file, { ...span, end }, { isCut: true });
    },
  };
}

/** A file's excerpts in order of line, joined where only a few blank lines part them. The first says `why`. */
export function mergeExcerpts(file: RelevantFile, excerpts: readonly Excerpt[], why?: string): Excerpt[] {
  const runs: { first: Excerpt; last: Excerpt }[] = [];
  for (const next of excerpts.toSorted((left, right) => left.span.start - right.span.start)) {
    const run = runs.at(-1);
    const touches =
      run &&
      next.span.start - run.last.span.end <= GAP_LINES &&
      file.text.slice(run.last.span.end, next.span.start - 1).every((line) => line.trim() === "");
    if (touches) run.last = next;
    else runs.push({ first: next, last: next });
  }
  return runs.map(({ first, last }, at) =>
    excerpt(file, { ...first.span, end: last.span.end }, { isCut: last.isCut, why: at === 0 ? why : "" }),
  );
}
