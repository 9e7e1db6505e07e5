// Kiro and Spec Kit keep a feature's tasks in one file, and the requirements that they cite in another.

import type { Spec } from "../contract.js";
import {
  isInside,
  listAncestors,
  type ParsedSpec,
  parseSpec,
  type SpecNode,
  sliceText,
} from "./parse-spec.js";
import { findCriteria, type Passage } from "./task-context.js";

export interface Citation extends Passage {
  readonly path: string;
  readonly text: string;
  readonly isCriterion: boolean;
}

const REQUIREMENT_WORD =
  "requirements?|reqs?|需求|要件|요구사항|requisitos?|anforderung(?:en)?|exigences?|требовани[ея]";
const IS_REQUIREMENT = new RegExp(REQUIREMENT_WORD, "iu");
/** As in `_Requirements: 1.2, 2.1-2.3_`. */
const CITED_NUMBERS = new RegExp(
  String.raw`(?:${REQUIREMENT_WORD})[*_:\s]{0,6}(\d[\d.,、 &–-]*(?:and [\d.]+)?)`,
  "giu",
);
const NUMBER_OR_RANGE = /(?<![\d.])(\d+(?:\.\d+)?)(?: ?[-–] ?(\d+(?:\.\d+)?))?/g;
const ID = /[a-z\d]+(?:[.-][a-z\d]+)*/g;
/** Spec Kit's `[US2]` is the heading "User Story 2". */
const STORY_ID = /^us-?(\d+)$/;
const MAX_CITATIONS = 20;

/** What a task cites in the files beside its spec, and the numbered requirements that it cites in the spec itself. */
export function findCitations(own: Spec, parsed: ParsedSpec, task: SpecNode): Citation[] {
  const text = sliceText(parsed, task.start, task.end).normalize("NFKC");
  const ranges = readCitedRanges(text);
  const ownIds = new Set(parsed.nodes.map(({ id }) => id?.toLowerCase()));
  const words = text.toLowerCase().match(ID) ?? [];
  const ids = new Set(words.filter((word) => /^[a-z].*\d/.test(word)));
  const stories = new Set(words.map((word) => STORY_ID.exec(word)?.[1]));

  function isCitedById({ id, title }: SpecNode): boolean {
    if (id === undefined) return false;
    if (/^user story/i.test(title) && stories.has(id)) return true;
    return ids.has(id.toLowerCase()) && !ownIds.has(id.toLowerCase());
  }

  function isCitedByNumber(node: SpecNode, path: string): boolean {
    const number = findRequirementNumber(node, path);
    return number !== undefined && ranges.some(([first, last]) => isInRange(number, first, last));
  }

  const inOwn = parsed.nodes.filter(
    (node) => !isInside(node, task) && !node.isCheckbox && isCitedByNumber(node, ""),
  );
  const inSiblings = (own.siblings ?? []).flatMap(({ path, text: siblingText }) => {
    const sibling = parseSpec(siblingText);
    const cited = sibling.nodes.filter((node) => isCitedById(node) || isCitedByNumber(node, path));
    return describeCitations(path, sibling, cited);
  });
  return [...describeCitations(own.path, parsed, inOwn), ...inSiblings].slice(0, MAX_CITATIONS);
}

function readCitedRanges(text: string): [first: string, last: string][] {
  return [...text.matchAll(CITED_NUMBERS)].flatMap(([, list = ""]) =>
    [...list.matchAll(NUMBER_OR_RANGE)].map(([, first = "", last = first]): [string, string] => [
      first,
      last,
    ]),
  );
}

/** "2" for the heading "Requirement 2", and "2.1" for the first numbered item below it. */
function findRequirementNumber(node: SpecNode, path: string): string | undefined {
  const ancestors = listAncestors(node);
  const isRequirement =
    path.endsWith("bugfix.md") || [node, ...ancestors].some(({ title }) => IS_REQUIREMENT.test(title));
  if (!isRequirement && !path.endsWith("requirements.md")) return undefined;
  if (node.id !== undefined) return /^\d/.test(node.id) ? node.id : undefined;
  if (node.number === undefined || node.number.includes(".")) return node.number;
  const section = ancestors.find(({ id }) => id !== undefined)?.id;
  return section === undefined ? node.number : `${section}.${node.number}`;
}

function isInRange(number: string, first: string, last: string): boolean {
  const compare = (left: string, right: string) => {
    const [ours, theirs] = [left.split(".").map(Number), right.split(".").map(Number)];
    return (ours[0] ?? 0) - (theirs[0] ?? 0) || (ours[1] ?? 0) - (theirs[1] ?? 0);
  };
  const hasSameDepth = number.split(".").length === first.split(".").length;
  return hasSameDepth && compare(first, number) <= 0 && compare(number, last) <= 0;
}

/** One that lies in another is left out. */
function describeCitations(path: string, spec: ParsedSpec, nodes: readonly SpecNode[]): Citation[] {
  if (nodes.length === 0) return [];
  const criteria = findCriteria(spec);
  const cited = new Set(nodes);
  return nodes
    .filter((node) => !listAncestors(node).some((ancestor) => cited.has(ancestor)))
    .map((node) => ({
      path,
      start: node.start,
      end: node.end,
      text: sliceText(spec, node.start, node.end),
      isCriterion: criteria.has(node),
    }));
}
