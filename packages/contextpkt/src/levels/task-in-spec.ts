import { inlineCode, inlineText } from "@gromit/text";
import { type Item, quotation } from "../budget/candidate.js";
import type { ProjectView, Spec } from "../contract.js";
import { findCitations } from "../spec/citations.js";
import { findTask } from "../spec/find-task.js";
import { parseSpec, sliceText } from "../spec/parse-spec.js";
import { buildTaskContext, type Passage } from "../spec/task-context.js";

export interface Task {
  readonly statement: Item;
  /** What to search for. Its first line counts most. */
  readonly query: string;
  readonly background: readonly Item[];
  readonly criteria: readonly Item[];
}

export function taskInSpec(view: ProjectView, written: Spec, id: string): Task {
  const { path } = written;
  const spec = parseSpec(written.text);
  const task = findTask(spec, id, path);
  const context = buildTaskContext(spec, task, view);
  const citations = findCitations(written, spec, task);

  const read = ({ start, end }: Passage) => ({ path, start, end, text: sliceText(spec, start, end) });
  const isCited = ({ start }: Passage) =>
    citations.some((each) => each.path === path && each.start <= start && start <= each.end);
  const readOthers = (passages: readonly Passage[]) => passages.filter((each) => !isCited(each)).map(read);
  const cited = [...readOthers(context.cited), ...citations.filter(({ isCriterion }) => !isCriterion)];
  const criteria = [...readOthers(context.criteria), ...citations.filter(({ isCriterion }) => isCriterion)];
  // What another file says comes after all that the spec does.
  const quote = (passage: Excerpt) =>
    quotation(
      {
        label: formatPlace(passage),
        position: passage.start + (passage.path === path ? 0 : spec.lines.length),
      },
      { caption: `From ${inlineCode(formatPlace(passage))}:`, body: passage.text },
    );

  return {
    statement: quote(read(task)),
    query: [
      task.title.replace(task.id ?? "", ""),
      ...[read(task), ...cited, ...criteria].map(({ text }) => text),
    ].join("\n"),
    background: [...cited, ...readOthers(context.related)].map(quote),
    criteria: criteria.map((passage) => {
      const words = passage.text.replace(/^\s*(?:[-*+]|\d+[.)])\s+(?:\[.\]\s*)?/, "");
      return {
        label: formatPlace(passage),
        text: `- accept: ${inlineText(words)} (${inlineCode(formatPlace(passage))})`,
      };
    }),
  };
}

type Excerpt = Passage & Pick<Spec, "path" | "text">;

function formatPlace({ path, start, end }: Excerpt): string {
  return `${path}:${start}${end > start ? `-${end}` : ""}`;
}
