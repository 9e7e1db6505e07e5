import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@gromit/text";

const MAX_BYTES = 1024 * 1024;

/** Follows a link, since people link one vendor's ignore file to another's. The text is matched, and never shown. */
export function readRuleText(root: string, path: string): string | undefined {
  try {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_BYTES) return undefined;
    return decodeText(readFileSync(join(root, path)))?.text;
  } catch {
    // The scan warns of a listed file that can't be read.
    return undefined;
  }
}
