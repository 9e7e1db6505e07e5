import type { ProjectView } from "../contract.js";
import { CRITERIA } from "./node-start.js";
import { isInside, listAncestors, type ParsedSpec, type SpecNode, sliceText } from "./parse-spec.js";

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
export function buildTaskContext(
  spec: ParsedSpec,
  task: SpecNode,
  view: Pick<ProjectView, "scorePassages">,
): TaskContext {
  const taskText = sliceText(spec, task.start, task.end);
  const ancestors = listAncestors(task);
  const ancestorSet = new Set(ancestors);
  const outside = spec.nodes.filter((node) => !isInside(node, task) && !ancestorSet.has(node));
  const allCriteria = findCriteria(spec);
  const isCriterion = (node: SpecNode) => allCriteria.has(node);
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
  const citedSet = new Set(cited);
  const spokenFor = findWithDescendants(spec, (node) => isOtherTask(node) || citedSet.has(node));
  const passages = outside.filter(
    (node) => node.kind !== "heading" && !isLabel(node) && !spokenFor.has(node),
  );
  const [best = 0, ...scores] = view.scorePassages(taskText, [
    { text: taskText },
    ...passages.map((node) => ({ text: sliceText(spec, node.start, node.ownEnd) })),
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
  const criteriaSet = new Set(criteria);
  return {
    cited: cited.filter((node) => !criteriaSet.has(node)).map(({ start, end }) => ({ start, end })),
    related: [...new Set([...introductions, ...similar])].filter((node) => !criteriaSet.has(node)).map(own),
    criteria: criteria.map(own),
  };
}

/** The items and paragraphs that say when something is done. */
export function findCriteria(spec: ParsedSpec): Set<SpecNode> {
  const underTitle = findWithDescendants(spec, ({ title }) => CRITERIA.test(title));
  const criteria = new Set<SpecNode>();
  // A list belongs to the label above it, though Markdown makes them siblings.
  let label: SpecNode | undefined;
  for (const node of spec.nodes) {
    if (node.kind !== "item") label = isLabel(node) && CRITERIA.test(node.title) ? node : undefined;
    if (node.kind === "heading" || isLabel(node)) continue;
    if (underTitle.has(node) || (label && label.parent === node.parent)) criteria.add(node);
  }
  return criteria;
}

/** The nodes that pass a test, and all that are inside those. */
function findWithDescendants({ nodes }: ParsedSpec, test: (node: SpecNode) => boolean): Set<SpecNode> {
  const found = new Set<SpecNode>();
  // A parent comes before its children.
  for (const node of nodes) if ((node.parent && found.has(node.parent)) || test(node)) found.add(node);
  return found;
}

function isLabel({ title, start, ownEnd }: SpecNode): boolean {
  const isBare = /^acceptance \w+$/i.test(title) || CRITERIA.exec(title)?.[0] === title;
  return start === ownEnd && (/[:：]$/.test(title) || isBare);
}
