import { commonFolder, getDepth, getFileName } from "../paths.js";

const SIDE_FOLDER = /(?:^|\/)(?:tests?|__tests__|spec|testdata|fixtures|examples?|samples?)\//;

/** The file's name before its first dot. */
export function getStem(path: string): string {
  return getFileName(path).split(".", 1)[0] ?? "";
}

/** Splits a path at its last `folder`, such as "app/views". The root keeps its final slash, or is empty. */
export function splitAtFolder(path: string, folder: string): { root: string; rest: string } | undefined {
  const at = `/${path}`.lastIndexOf(`/${folder}/`);
  return at === -1 ? undefined : { root: path.slice(0, at), rest: path.slice(at + folder.length + 1) };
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
