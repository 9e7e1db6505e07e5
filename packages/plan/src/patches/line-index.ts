import { shortHash } from "@gromit/fact/internal/plain";
import { splitKeepingEndings } from "@gromit/patch/internal";
import type { Enclosure } from "../contract.js";
import { readEnclosures } from "./enclosures.js";

/** The hash of whatever lies before a file's first line, or after its last. */
export const OUTSIDE = "";

/** A file, ready for anchors to be made in it and looked for. */
export interface LineIndex {
  readonly lines: readonly string[];
  /** Hashes, and not text, so that a plan holds no secret from the lines around it. */
  readonly hashes: readonly string[];
  /** The lines that have each hash. */
  readonly positions: ReadonlyMap<string, readonly number[]>;
  readonly enclosures: readonly Enclosure[];
  /** Every `block` and `definition` among the enclosures. */
  readonly blocks: ReadonlySet<string>;
  readonly definitions: ReadonlySet<string>;
}

export function indexLines(path: string, text: string | undefined): LineIndex {
  const lines = splitKeepingEndings(text);
  const hashes = lines.map((line) => shortHash(line.replace("\r\n", "\n")).slice(0, 6));
  const positions = new Map([[OUTSIDE, [-1]]]);
  for (const [at, hash] of hashes.entries()) {
    const earlier = positions.get(hash);
    if (earlier) earlier.push(at);
    else positions.set(hash, [at]);
  }
  const enclosures = readEnclosures(path, lines);
  return {
    lines,
    hashes,
    positions,
    enclosures,
    blocks: new Set(enclosures.map(({ block }) => block)),
    definitions: new Set(enclosures.map(({ definition }) => definition)),
  };
}
