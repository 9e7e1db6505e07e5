import type { Edit } from "../contract.js";
import type { Hunk } from "../parse/hunk.js";
import { refuse } from "../refuse.js";
import { applyEdits, splitKeepingEndings } from "./edits.js";
import { endingNear, matchLineEnds } from "./line-ends.js";
import { place, toComparable } from "./place.js";

const BOM = "\ufeff";

export function applyHunks(text: string, hunks: readonly Hunk[], path: string): string {
  const bom = text.startsWith(BOM) ? BOM : "";
  const lines = splitKeepingEndings(text.slice(bom.length));
  const keys = lines.map(toComparable);
  const edits = hunks
    .flatMap((hunk, at) => toEdits(hunk, place(hunk, keys, `hunk ${at + 1} of ${path}`), lines))
    .sort((left, right) => left.start - right.start);
  for (const [at, { start }] of edits.entries()) {
    const last = edits[at - 1];
    if (last && (start < last.start + last.remove || start === last.start))
      throw refuse(`Two hunks change line ${start + 1} of ${path}.`, "Merge them into one.");
  }

  // The last line gets an ending while lines may be put after it.
  const wasUnended = lines.length > 0 && !text.endsWith("\n");
  const ended = lines.join("") + (wasUnended ? endingNear(lines, lines.length) : "");
  const marked = hunks.find(({ unended }) => unended.old || unended.new);
  const result = applyEdits(ended, edits);
  return bom + ((marked ? marked.unended.new : wasUnended) ? result.replace(/\r?\n$/, "") : result);
}

/** One for each run of changed lines. */
function toEdits({ lines: body }: Hunk, from: number, lines: readonly string[]): Edit[] {
  const runs: { start: number; remove: number; added: string[] }[] = [];
  let at = from;
  for (const [index, { sign, text }] of body.entries()) {
    if (sign !== " " && (body[index - 1]?.sign ?? " ") === " ")
      runs.push({ start: at, remove: 0, added: [] });
    const run = runs.at(-1);
    if (sign === "+") run?.added.push(at <= 1 && lines.length > 0 ? text.replace(/^\ufeff/, "") : text);
    else at++;
    if (sign === "-" && run) run.remove++;
  }
  return runs.map(({ start, remove, added }) =>
    matchLineEnds({ start, remove, insert: added.map((text) => `${text}\n`) }, lines),
  );
}
