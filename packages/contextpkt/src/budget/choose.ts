import { allocateTokens } from "./allocate.js";
import type { Candidate, Choice, Item } from "./candidate.js";
import type { FillSection } from "./fill.js";

export function chooseEverything(candidates: readonly Candidate[]): Choice {
  const items = candidates.flatMap((candidate) => candidate.items);
  return new Map(items.map((item) => [item, item]));
}

/**
 * The items that `allowance` tokens pay for. It takes two rounds: the first settles which files are in,
 * and the second spends again what went to rules and risks of the files that are out.
 */
export function chooseWithin(
  candidates: readonly Candidate[],
  allowance: number,
  fillSection: FillSection,
): Choice {
  const firstChoice = allocateTokens(candidates, allowance, fillSection);
  const narrowed = narrowToFiles(candidates, listNamedFiles(firstChoice));
  const secondChoice = allocateTokens(narrowed, allowance, fillSection);

  // The second round may have lost a file too.
  const namedFiles = listNamedFiles(secondChoice);
  return new Map([...secondChoice].filter(([item]) => appliesToFiles(item, namedFiles)));
}

/** Whether anything was chosen, and something of each required section. */
export function isUseful(candidates: readonly Candidate[], choice: Choice): boolean {
  const required = candidates.filter((candidate) => candidate.required);
  return choice.size > 0 && required.every(({ items }) => items.some((item) => choice.has(item)));
}

function listNamedFiles(choice: Choice): Set<string> {
  return new Set([...choice.keys()].flatMap(({ shows }) => shows?.path ?? []));
}

function narrowToFiles(candidates: readonly Candidate[], files: ReadonlySet<string>): Candidate[] {
  return candidates.map((candidate) => ({
    ...candidate,
    items: candidate.items.filter((item) => appliesToFiles(item, files)),
  }));
}

/** An item that is tied to no file applies to any. */
function appliesToFiles({ shows, concerns }: Item, files: ReadonlySet<string>): boolean {
  if (shows && !files.has(shows.path)) return false;
  return concerns?.some((path) => files.has(path)) ?? true;
}
