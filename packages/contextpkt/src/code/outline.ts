import type { Definition } from "@gromit/fact/contract";
import { inlineCode, plural } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { RelevantFile } from "./relevant-files.js";

const LIST_OF_WORDS = /^(?:text has|path has|defines) /;

/** One line on a file: its most relevant definitions, where they are, and why it is here. */
export function outlineItem(file: RelevantFile, most: number, why = shortenReasons(file.why)): Item {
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

/** One reason is enough here, with two of its words. The outline has already said what the file defines. */
function shortenReasons(why = ""): string | undefined {
  const reasons = why.split("; ");
  const reason = reasons.find((each) => !each.startsWith("defines ")) ?? reasons[0];
  return reason && LIST_OF_WORDS.test(reason) ? reason.split(", ", 2).join(", ") : reason;
}
