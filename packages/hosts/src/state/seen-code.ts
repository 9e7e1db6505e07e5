// The lines of code that an agent's context holds. They count only while their file stays as it was.
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathWithin } from "@gromit/text/internal";
import type { SeenLines } from "../contract.js";
import type { Touch } from "../protocol/touched-files.js";
import type { StoredInjections } from "./session.js";

const LIST = "code";
/** A host cuts a longer file as it reads it. */
const MAX_SHOWN_BYTES = { tool: 40_000, shell: 10_000 };
const USUAL_LINE_BYTES = 40;
const WHOLE_FILE: SeenLines["ranges"] = [[1, 2000]];

interface Entry {
  /** Absolute. */
  readonly file: string;
  readonly stamp: string;
  readonly ranges: SeenLines["ranges"];
}

function describeFile(file: string) {
  const { size = 0, mtimeMs = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
  return { size, stamp: `${size} ${mtimeMs}` };
}

export function noteShownLines(seen: StoredInjections, root: string, files: readonly SeenLines[]): void {
  for (const { path, ranges } of files.filter((each) => each.ranges.length > 0)) {
    const file = join(root, path);
    seen.append(LIST, { file, stamp: describeFile(file).stamp, ranges } satisfies Entry);
  }
}

/** An agent that has read a whole file still knows it after an edit of its own. */
export function noteOwnRead(seen: StoredInjections, { path: file, via, shown }: Touch): void {
  const hadWhole = () =>
    seen.read<Entry>(LIST).some((each) => each.file === file && String(each.ranges) === String(WHOLE_FILE));
  if (!shown && !(via === "edit" && hadWhole())) return;
  const { size, stamp } = describeFile(file);
  const isRange = typeof shown === "object";
  const bytes = isRange ? Math.min(size, (shown[1] - shown[0]) * USUAL_LINE_BYTES) : size;
  if (bytes <= (via === "plain-shell" ? MAX_SHOWN_BYTES.shell : MAX_SHOWN_BYTES.tool))
    seen.append(LIST, { file, stamp, ranges: isRange ? [shown] : WHOLE_FILE } satisfies Entry);
}

export function listSeenLines(seen: StoredInjections, root: string): SeenLines[] {
  return seen.read<Entry>(LIST).flatMap(({ file, stamp, ranges }) => {
    const path = pathWithin(root, file);
    return path && describeFile(file).stamp === stamp ? [{ path, ranges }] : [];
  });
}

export const hasSeenCode = (seen: StoredInjections) => seen.read(LIST).length > 0;
