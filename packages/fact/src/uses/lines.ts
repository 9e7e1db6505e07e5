import { listSome, plural, printableLine } from "@gromit/text/internal";
import type { CodeLine, Link, LocatedDefinition } from "../contract.js";

const MAX_FILES_NAMED = 5;
const MAX_LINKS = 20;

/** A submodule, a nested repository or an unreadable folder. */
export interface SkippedPlace {
  readonly path: string;
  readonly reason: string;
}

export function qualifyName({ owner, name }: Pick<LocatedDefinition, "owner" | "name">): string {
  return owner === null ? name : `${owner}.${name}`;
}

export function describeDefinition(definition: LocatedDefinition): string {
  const { path, kind, start_line, end_line } = definition;
  const lines = end_line > start_line ? `${start_line}-${end_line}` : start_line;
  return printableLine(`${kind} ${qualifyName(definition)} at ${path}:${lines}`);
}

export function describeLine({ path, line, text, within }: CodeLine & { within?: string | null }): string {
  return printableLine(`${path}:${line}${within ? ` in ${within}` : ""}: ${text}`);
}

export const indent = (lines: readonly string[]) => lines.map((line) => `  ${line}`);

/** A title with its count, at most so many items, and where the others are. Nothing if there are none. */
export function listBounded<Item extends { readonly path: string }>(
  title: string,
  items: readonly Item[],
  { most, describe }: { most: number; describe(item: Item): string },
): string[] {
  if (items.length === 0) return [];
  const counts = new Map<string, number>();
  for (const { path } of items.slice(most)) counts.set(path, (counts.get(path) ?? 0) + 1);
  const files = [...counts]
    .sort((left, right) => right[1] - left[1])
    .map(([path, count]) => `${printableLine(path)} (${count})`);
  const rest =
    files.length > 0 ? [`… and ${items.length - most} more, in ${listSome(files, MAX_FILES_NAMED)}`] : [];
  return [`${title} (${items.length}):`, ...indent([...items.slice(0, most).map(describe), ...rest])];
}

export function listLinks(links: readonly Link[] = [], most = MAX_LINKS): string[] {
  return listBounded("Linked by convention", links, {
    most,
    describe: (link) => `${link.relation} ${describeLine(link)}`,
  });
}

/** Says what an answer couldn't look at, so that it never seems more complete than it is. */
export function listGaps({
  unread,
  unsearched = [],
}: {
  unread: readonly string[];
  unsearched?: readonly SkippedPlace[];
}): string[] {
  const places = unsearched.map(({ path, reason }) => `${printableLine(path)} (${reason})`);
  return [
    ...(unread.length > 0
      ? [
          `The code of ${plural(unread.length, "file")} couldn't be read: ${listSome(unread.map(printableLine), 10)}.`,
        ]
      : []),
    ...(places.length > 0 ? [`Not searched: ${listSome(places, MAX_FILES_NAMED)}.`] : []),
  ];
}

export const joinBlocks = (blocks: readonly (readonly string[])[]) =>
  blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");

/** Ends an answer in which `listBounded` has left something out. */
export function noteCuts(text: string, advice: string): string {
  return /^ *… and \d+ more/m.test(text) ? `${text}\n\nSome of this is left out. ${advice}` : text;
}
