import type { ProjectView } from "../contract.js";
import { ancestorsOf, CRITERIA, isInside, type ParsedSpec, type SpecNode, textOf } from "./parse-spec.js";

export interface Passage {
  readonly start: number;
  readonly end: number;
}

export interface TaskContext {
  /** Parts of the spec that the task cites by id. */
  readonly cited: readonly Passage[];
  /** The introductions to the sections that it is in, then what shares its words. */
  readonly related: readonly Passage[];
  readonly criteria: readonly Passage[];
}

/** A passage bears on the task if it scores this share of what the task's own text does. */
const RELATED_SHARE = 0.2;
const MAX_RELATED = 8;

/** The parts of a spec that bear on one of its tasks. Other tasks don't, unless this one cites them. */
export function contextOf(
  spec: ParsedSpec,
  task: SpecNode,
  view: Pick<ProjectView, "scorePassages">,
): TaskContext {
  const taskText = textOf(spec, task.start, task.end);
  const ancestors = ancestorsOf(task);
  const outside = spec.nodes.filter((node) => !isInside(node, task) && !ancestors.includes(node));
  const own = ({ start, ownEnd }: SpecNode): Passage => ({ start, end: ownEnd });

  const words = new Set(taskText.toLowerCase().match(/\w+(?:[.-]\w+)*/g));
  const cited = outside.filter(
    ({ id }) => id && /\D/.test(id) && id !== task.id && words.has(id.toLowerCase()),
  );

  const family = (node: SpecNode) => (node.id ?? node.number)?.replace(/\d+/g, "#");
  const isOtherTask = (node: SpecNode) =>
    !isInside(task, node) &&
    !isCriterion(node) &&
    (node.isCheckbox ||
      (node.kind === task.kind && family(node) !== undefined && family(node) === family(task)));
  const passages = outside.filter(
    (node) =>
      node.kind !== "heading" &&
      !isLabel(node) &&
      ![node, ...ancestorsOf(node)].some((each) => isOtherTask(each) || cited.includes(each)),
  );
  const [best = 0, ...scores] = view.scorePassages(taskText, [
    { text: taskText },
    ...passages.map((node) => ({ text: textOf(spec, node.start, node.ownEnd) })),
  ]);
  const similar = passages
    .map((node, at) => ({ node, score: scores[at] ?? 0 }))
    .filter(({ score }) => score > 0 && score >= best * RELATED_SHARE)
    .sort((left, right) => right.score - left.score)
    .slice(0, MAX_RELATED)
    .map(({ node }) => node);

  const introductions = ancestors.flatMap((ancestor) => {
    if (ancestor.kind !== "heading") return [ancestor];
    return passages
      .filter((node) => node.parent === ancestor && node.kind === "paragraph" && node.start < task.start)
      .slice(0, 2);
  });

  const inside = spec.nodes.filter((node) => node !== task && isInside(node, task));
  const stated = inside.filter((node) => isCriterion(node) || (node.isCheckbox && !node.id));
  const criteria =
    stated.length > 0 ? stated : [...new Set([...introductions, ...cited, ...similar])].filter(isCriterion);
  return {
    cited: cited.filter((node) => !criteria.includes(node)).map(({ start, end }) => ({ start, end })),
    related: [...new Set([...introductions, ...similar])].filter((node) => !criteria.includes(node)).map(own),
    criteria: criteria.map(own),
  };

  function isCriterion(node: SpecNode): boolean {
    if (node.kind === "heading" || isLabel(node)) return false;
    // A list belongs to the label above it, though Markdown makes them siblings.
    const before = spec.nodes.slice(0, spec.nodes.indexOf(node)).findLast((other) => other.kind !== "item");
    const label =
      node.kind === "item" && before && isLabel(before) && before.parent === node.parent ? [before] : [];
    return [node, ...label, ...ancestorsOf(node)].some(({ title }) => CRITERIA.test(title));
  }
}

function isLabel({ title, start, ownEnd }: SpecNode): boolean {
  const isBare = /^acceptance \w+$/i.test(title) || CRITERIA.exec(title)?.[0] === title;
  return start === ownEnd && (title.endsWith(":") || isBare);
}
