import type { MeasuredFile } from "@gromit/fact/contract";
import { commonFolder, compareText, foldersAbove } from "@gromit/text/internal";

/** A folder is opened up when it has this many files and this share of them all. */
const LARGE = { files: 20, share: 0.3 };
/** A package is a whole that its authors chose, so it stays one unless it has this share. */
const LARGE_PACKAGE_SHARE = 0.5;
/** A subfolder with fewer files stays with its parent. */
const smallLimit = (total: number) => (total > 100 ? 5 : 2);

/** A folder is mere layout if it has this share of its parent's files, and all but so many. */
const LAYOUT = { share: 0.9, strays: 3 };

export interface Grouping {
  /** Large folders are opened up only while there are no more groups than this. */
  readonly most: number;
  /** Folders that are groups in any case. */
  readonly seeds?: readonly string[];
}

/** Puts each file in one of a few folders: the top-level ones, and the subfolders of those that dominate. */
export function groupByFolder(
  files: readonly MeasuredFile[],
  { most, seeds = [] }: Grouping,
): Map<string, MeasuredFile[]> {
  const groups = new Map([".", ...seeds].map((folder): [string, MeasuredFile[]] => [folder, []]));
  for (const file of files)
    groups.get(foldersAbove(file.path).find((folder) => groups.has(folder)) ?? ".")?.push(file);

  const seedSet = new Set(seeds);
  const large = (folder: string) =>
    Math.max(LARGE.files, files.length * (seedSet.has(folder) ? LARGE_PACKAGE_SHARE : LARGE.share));
  const small = smallLimit(files.length);
  const pending = [...groups.keys()];
  for (const folder of pending) {
    const group = groups.get(folder) ?? [];
    if (folder !== "." && group.length < large(folder)) continue;
    const children = [...(folder === "." ? subfolders(folder, group) : parts(folder, group))].filter(
      ([, inside]) => folder === "." || inside.length >= small,
    );
    const inUse = [...groups.values()].filter((each) => each.length > 0).length;
    if (folder !== "." && inUse + children.length > most) continue;
    for (const [child, inside] of children) {
      groups.set(child, inside);
      pending.push(child);
    }
    const moved = new Set(children.flatMap(([, inside]) => inside));
    groups.set(
      folder,
      group.filter((file) => !moved.has(file)),
    );
  }
  return new Map([...groups].sort(([left], [right]) => compareText(left, right)));
}

/** A chain of folders that hold nothing else, such as `src/main/java`, counts as one. */
export function subfolders(folder: string, files: readonly MeasuredFile[]): Map<string, MeasuredFile[]> {
  const start = folder === "." ? 0 : folder.length + 1;
  const children = new Map<string, MeasuredFile[]>();
  for (const file of files) {
    const end = file.path.indexOf("/", start);
    if (end === -1) continue;
    const child = file.path.slice(0, end);
    if (!children.get(child)?.push(file)) children.set(child, [file]);
  }
  return new Map(
    [...children.values()].map((inside) => [commonFolder(inside.map(({ path }) => path)), inside]),
  );
}

/**
 * The subfolders of where a folder's code really starts. A way down that nearly all files take,
 * such as `src/main/java/com/acme`, is layout and no part of its own, even if a few stray from it.
 */
export function parts(folder: string, files: readonly MeasuredFile[]): Map<string, MeasuredFile[]> {
  const children = subfolders(folder, files);
  const main = [...children].find(
    ([, inside]) => inside.length >= Math.max(files.length * LAYOUT.share, files.length - LAYOUT.strays),
  );
  return main ? parts(...main) : children;
}
