import type { ListedFile } from "@gromit/fact/contract";
import { compareText, getFolder } from "@gromit/text/internal";
import type { ImportTable, LocatedImportGraph } from "../contract.js";
import { findPlace, type Table } from "./table.js";

/** Reads a table. `paths` must be those that it was last updated for. */
export function openImportGraph(
  importTable: ImportTable,
  { paths, file }: { paths: readonly string[]; file(path: string): ListedFile | undefined },
): LocatedImportGraph {
  const table = importTable as Table;
  const { starts, targets, lines, folders } = table;
  const nameTarget = (target: number) => paths[target] ?? folders[target - paths.length] ?? "";
  let reversed: ReturnType<typeof reverseEdges> | undefined;
  let folderNumbers: Map<string, number> | undefined;

  function edgesOf(path: string) {
    const place = findPlace(paths, path);
    if (place === -1) return [];
    const start = starts[place] ?? 0;
    const own = targets.subarray(start, starts[place + 1]);
    return Array.from(own, (target, at) => ({ path: nameTarget(target), line: lines[start + at] ?? 0 }));
  }

  function listImporters(path: string): string[] {
    folderNumbers ??= new Map(folders.map((folder, at) => [folder, paths.length + at]));
    const target = folderNumbers.get(path) ?? findPlace(paths, path);
    if (target === -1) return [];
    reversed ??= reverseEdges(table, paths.length);
    return Array.from(
      reversed.sources.subarray(reversed.starts[target], reversed.starts[target + 1]),
      nameTarget,
    );
  }

  return {
    edgesOf,
    importsOf: (path) => edgesOf(path).map((edge) => edge.path),
    importersOf(path) {
      const { role, language } = file(path) ?? {};
      // Importing a folder reaches its code in the importer's language, but not its tests.
      const ofFolder = role === "test" ? [] : listImporters(getFolder(path));
      const reaching = ofFolder.filter((importer) => file(importer)?.language === language);
      return [...listImporters(path), ...reaching].sort(compareText);
    },
  };
}

/** A counting sort of the edges by their target. */
function reverseEdges({ starts: edgeStarts, targets, folders }: Table, fileCount: number) {
  const starts = new Uint32Array(fileCount + folders.length + 1);
  for (let edge = 0; edge < targets.length; edge++) {
    const after = (targets[edge] ?? 0) + 1;
    starts[after] = (starts[after] ?? 0) + 1;
  }
  for (let target = 1; target < starts.length; target++)
    starts[target] = (starts[target] ?? 0) + (starts[target - 1] ?? 0);

  const sources = new Uint32Array(targets.length);
  const nextFree = starts.slice();
  for (let file = 0; file < fileCount; file++) {
    for (let edge = edgeStarts[file] ?? 0; edge < (edgeStarts[file + 1] ?? 0); edge++) {
      const target = targets[edge] ?? 0;
      sources[nextFree[target] ?? 0] = file;
      nextFree[target] = (nextFree[target] ?? 0) + 1;
    }
  }
  return { starts, sources };
}
