import type { SourceMap } from "@gromit/fact/contract";
import { compareText, isWithin } from "@gromit/text/internal";
import type { Item } from "./fit.js";
import { statementItem } from "./lists.js";

type Directory = SourceMap["directories"][number];

/** A folder's purpose also goes under the count of its own files, whose source is the folder itself. */
function isInside(inner: Directory, outer: Directory): boolean {
  if (inner.path !== outer.path) return isWithin(inner.path, outer.path);
  return outer.source === outer.path && inner.source !== inner.path;
}

/** The top folders, each with the folders in it whose purpose is known. */
export function listFolderItems({ directories }: SourceMap): Item[] {
  const shown = directories.filter(({ path }) => !path.startsWith("."));
  const tops = shown.filter((folder) => !shown.some((outer) => isInside(folder, outer)));
  return tops.flatMap((top) => {
    const under = { ...statementItem(top), rank: top.role === "source" ? -top.files : 0 };
    // Top folders take turns, largest inner folder first.
    const inner = shown
      .filter((folder) => isInside(folder, top))
      .map((folder, turn) => ({
        path: folder.path,
        text: `  ${statementItem(folder).text}`,
        rank: turn + 1,
        under,
      }))
      .sort((left, right) => compareText(left.path, right.path));
    return [under, ...inner];
  });
}
