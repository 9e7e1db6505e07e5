import type { Definition } from "@gromit/fact/contract";
import { inlineCode, plural } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { RelevantFile } from "./relevant-files.js";

/** One line on a file: its most relevant definitions, where they are, and why it is here. */
export function outlineItem(file: RelevantFile, most: number, why = dropDefines(file.why)): Item {
  const relevant = [...new Set(file.chunks.flatMap(({ definition }) => definition ?? []))].slice(0, most);
  const place = ({ name, start_line, end_line }: Definition) =>
    `${inlineCode(name)} ${start_line}-${end_line}`;
  const [best] = file.chunks;
  const otherwise = best
    ? `lines ${best.start}-${best.end} of ${file.lines}`
    : (file.skipped ?? plural(file.lines, "line"));
  const outline = relevant
    .sort((left, right) => left.start_line - right.start_line)
    .map(place)
    .join(", ");
  return {
    label: file.path,
    text: `- ${inlineCode(file.path)}: ${outline || otherwise}${why ? ` (${why})` : ""}`,
    shows: { path: file.path },
  };
}

/** One reason is enough here, and the outline has already said what the file defines. */
function dropDefines(why = ""): string | undefined {
  const reasons = why.split("; ");
  return reasons.find((reason) => !reason.startsWith("defines ")) ?? reasons[0];
}
