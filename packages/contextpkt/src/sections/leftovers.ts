import { LEFTOVER_VERBS } from "@gromit/fact/internal/plain";
import { inlineCode, listSome, plural } from "@gromit/text/internal";
import { quoteLine } from "../also-change/items.js";
import type { Candidate, Item } from "../budget/candidate.js";
import type { ProjectView, WorkUnderWay } from "../contract.js";

/** The lines that still have a name which the work has removed or renamed. */
export function leftoversSection(view: ProjectView, { leftovers = [], unexplored }: WorkUnderWay): Candidate {
  const lines = leftovers
    .filter(({ path }) => view.file(path))
    .map((leftover) =>
      quoteLine(leftover, `${LEFTOVER_VERBS[leftover.certainty]} ${inlineCode(leftover.name)}`),
    );
  return { name: "leftovers", tier: "core", items: [...describeGaps(view, unexplored), ...lines] };
}

function describeGaps(view: ProjectView, unexplored: WorkUnderWay["unexplored"]): Item[] {
  const { files = 0, definitions = 0, names = 0, unread = [] } = unexplored ?? {};
  const named = unread.filter((path) => view.file(path)).map(inlineCode);
  const gaps = [
    files > 0 && plural(files, "more changed file"),
    definitions > 0 && `the uses of ${plural(definitions, "more changed definition")}`,
    names > 0 && plural(names, "more removed name"),
    named.length > 0 && `the code of ${listSome(named, 3)}`,
  ].filter(Boolean);
  return gaps.length > 0 ? [{ label: "not looked at", text: `Not looked at: ${gaps.join("; ")}.` }] : [];
}
