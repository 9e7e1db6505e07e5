import { posix } from "node:path";
import { foldersAbove } from "@gromit/text/internal";
import type { LinkedCode } from "../contract/links.js";

export { findNearest, getStem, splitAtFolder } from "@gromit/text/internal/source";

export const SCRIPT_EXTENSIONS = ["ts", "tsx", "js", "jsx", "mjs", "cjs", "mts", "cts"];

const TEST_FILE = /(?:^|\/)(?:tests?|__tests__|spec)\/|[._](?:test|spec)\.\w+$/;

export function getExtension(path: string): string {
  return posix.extname(path).slice(1);
}

export function isScript(path: string): boolean {
  return SCRIPT_EXTENSIONS.includes(getExtension(path));
}

export function isTest(path: string): boolean {
  return TEST_FILE.test(path);
}

/** The nearest folder above a path that holds one of these files. */
export function findFolderWith(
  code: Pick<LinkedCode, "has">,
  path: string,
  names: readonly string[],
): string | undefined {
  return foldersAbove(path).find((folder) => names.some((name) => code.has(posix.join(folder, name))));
}
