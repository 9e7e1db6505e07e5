// Finds an edit's lines again after a file has changed, and never takes a copy of them for the original.

import { shortHash } from "@gromit/fact/internal/plain";
import type { Anchor, Enclosure } from "../contract.js";
import { TOP_LEVEL } from "./enclosures.js";
import { type LineIndex, OUTSIDE } from "./line-index.js";

/** How many lines on each side an anchor takes in. */
const CONTEXT = { least: 3, most: 48 };
const UP = -1;
const DOWN = 1;

export interface Match {
  /** How many lines come before the anchored ones. */
  readonly start: number;
  /** The part of the context that is as it was, from 0 to 1. */
  readonly contextKept: number;
}

interface Copy extends Enclosure {
  readonly first: number;
}

/** The lines that an anchor is bound to. A place between two lines has none of its own, so it takes those two. */
const measureSpan = (count: number) => (count > 0 ? { lead: 0, length: count } : { lead: 1, length: 2 });

export function createAnchor(file: LineIndex, start: number, count: number): Anchor {
  const { lead, length } = measureSpan(count);
  const first = start - lead;
  const own = hashSpan(file, first, length);
  const { block, definition } = file.enclosures[first] ?? TOP_LEVEL;
  const others = findCopies(file, own, length).filter((copy) => copy.first !== first);
  const inDefinition = others.filter((copy) => copy.definition === definition);
  const inBlock = others.filter((copy) => copy.block === block);

  // Each side must tell the copies apart by itself: deleting one copy gives the next its other side.
  const distances = inBlock.map((copy) => copy.first - first);
  const above = readContext(file, first - 1, UP, distances);
  const below = readContext(file, first + length, DOWN, distances);

  const uniqueness = [
    ["file", others.length === 0],
    ["definition", inDefinition.length === 0],
    ["block", inBlock.length === 0],
    ["context", above.isUnique && below.isUnique],
  ] as const;
  const uniqueIn = uniqueness.find(([, isUnique]) => isUnique)?.[0] ?? "nothing";
  return { own, above: above.hashes, below: below.hashes, enclosure: { block, definition, uniqueIn } };
}

/** Where `count` anchored lines are now. Undefined if they have changed, or can't be told from a copy. */
export function followAnchor(file: LineIndex, anchor: Anchor, count: number): Match | undefined {
  const { enclosure } = anchor;
  if (!enclosure || enclosure.uniqueIn === "nothing") return undefined;
  const { block, definition, uniqueIn } = enclosure;
  const { lead, length } = measureSpan(count);
  const copies = findCopies(file, anchor.own, length).map((copy) => ({
    ...copy,
    ...compareContext(file, anchor, copy.first, length),
  }));

  // A wider part of the file is searched only if the narrower is gone, as when its first line was edited.
  let candidates: typeof copies;
  let needsWholeContext: boolean;
  if (file.blocks.has(block)) {
    candidates = copies.filter((copy) => copy.block === block);
    needsWholeContext = uniqueIn === "context" || candidates.length > 1;
  } else if (file.definitions.has(definition) && (uniqueIn === "definition" || uniqueIn === "file")) {
    candidates = copies.filter((copy) => copy.definition === definition);
    needsWholeContext = candidates.length > 1;
  } else if (uniqueIn === "file" && copies.length === 1) {
    candidates = copies;
    needsWholeContext = true;
  } else return undefined;

  const [match, rival] = candidates.filter(
    ({ contextKept, hasLandmark }) => contextKept === 1 || (hasLandmark && !needsWholeContext),
  );
  return match && !rival ? { start: match.first + lead, contextKept: match.contextKept } : undefined;
}

const readHash = (file: LineIndex, at: number) => file.hashes[at] ?? OUTSIDE;

const readHashes = (file: LineIndex, from: number, direction: number, length: number) =>
  Array.from({ length }, (_, offset) => readHash(file, from + direction * offset));

const hashSpan = (file: LineIndex, first: number, length: number) =>
  `${readHash(file, first)}:${shortHash(readHashes(file, first, DOWN, length).join())}`;

function findCopies(file: LineIndex, own: string, length: number): Copy[] {
  const [firstHash = OUTSIDE] = own.split(":");
  return (file.positions.get(firstHash) ?? [])
    .filter((first) => first + length <= file.lines.length + 1 && hashSpan(file, first, length) === own)
    .map((first) => ({ first, ...(file.enclosures[first] ?? TOP_LEVEL) }));
}

/** Takes in lines on one side, until they differ from those beside the copies at each of these distances. */
function readContext(file: LineIndex, from: number, direction: number, distances: readonly number[]) {
  let alike = distances;
  let length = 0;
  for (; alike.length > 0 && length < CONTEXT.most; length++) {
    const at = from + direction * length;
    alike = alike.filter((distance) => readHash(file, at + distance) === readHash(file, at));
  }
  return {
    hashes: readHashes(file, from, direction, Math.max(CONTEXT.least, length)),
    isUnique: alike.length === 0,
  };
}

function compareContext(file: LineIndex, { above, below }: Anchor, first: number, length: number) {
  const context = [
    ...above.map((hash, offset) => ({ hash, at: first - 1 - offset })),
    ...below.map((hash, offset) => ({ hash, at: first + length + offset })),
  ];
  const kept = context.filter(({ hash, at }) => readHash(file, at) === hash);
  return {
    contextKept: kept.length / context.length,
    hasLandmark: kept.some(({ at }) => isLandmark(file, at)),
  };
}

/** Blank lines and lone brackets are everywhere, so they say nothing of a place. An end of the file does. */
function isLandmark(file: LineIndex, at: number): boolean {
  const line = file.lines[at];
  return line === undefined || /[\p{L}\p{N}]/u.test(line);
}
