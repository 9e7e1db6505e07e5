import { posix } from "node:path";
import { commonFolder, foldersAbove, getDepth, getFileName } from "@gromit/text/internal";
import type { LinkedCode } from "../contract/links.js";

export const SCRIPT_EXTENSIONS = ["ts", "tsx", "js", "jsx", "mjs", "cjs", "mts", "cts"];

const SIDE_FOLDER = /(?:^|\/)(?:tests?|__tests__|spec|testdata|fixtures|examples?|samples?)\//;
const TEST_FILE = /(?:^|\/)(?:tests?|__tests__|spec)\/|[._](?:test|spec)\.\w+$/;

export function getExtension(path: string): string {
  return posix.extname(path).slice(1);
}

/** The file's name before its first dot. */
export function getStem(path: string): string {
  return getFileName(path).split(".", 1)[0] ?? "";
}

export function isScript(path: string): boolean {
  return SCRIPT_EXTENSIONS.includes(getExtension(path));
}

export function isTest(path: string): boolean {
  return TEST_FILE.test(path);
}

/** Splits a path at its last `folder`, such as "app/views". The root keeps its final slash, or is empty. */
export function splitAtFolder(path: string, folder: string): { root: string; rest: string } | undefined {
  const at = `/${path}`.lastIndexOf(`/${folder}/`);
  return at === -1 ? undefined : { root: path.slice(0, at), rest: path.slice(at + folder.length + 1) };
}

/** The nearest folder above a path that holds one of these files. */
export function findFolderWith(
  code: Pick<LinkedCode, "has">,
  path: string,
  names: readonly string[],
): string | undefined {
  return foldersAbove(path).find((folder) => names.some((name) => code.has(posix.join(folder, name))));
}

/** Of some namesakes, the one that shares most folders with a file. A tie gives none, since a guess may be false. */
export function findNearest(from: string, candidates: readonly string[]): string | undefined {
  const [nearest, next] = candidates
    .filter((path) => isVisible(from, path))
    .map((path) => ({ path, depth: getDepth(commonFolder([from, path])) }))
    .sort((left, right) => right.depth - left.depth);
  return nearest?.depth === next?.depth ? undefined : nearest?.path;
}

/** What belongs to tests or examples isn't used from outside them. */
function isVisible(from: string, path: string): boolean {
  const side = SIDE_FOLDER.exec(path);
  return !side || from.startsWith(path.slice(0, side.index + side[0].length));
}
