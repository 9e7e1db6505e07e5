import type { ListedFile } from "@gromit/fact/contract";
import { compareText, getFolder } from "@gromit/text/internal";
import type { Code, ImportTable, LocatedImportGraph } from "../contract.js";
import { findPlace, type Table } from "./table.js";

interface Files extends Pick<Code, "paths" | "hashes" | "listImportLines"> {
  file(path: string): ListedFile | undefined;
}

/** Reads a table. The files must be those that it was last updated for. */
export function openImportGraph(
  importTable: ImportTable,
  { paths, hashes, listImportLines, file }: Files,
): LocatedImportGraph {
  const table = importTable as Table;
  const { starts, targets, places, lines, folders } = table;
  const nameTarget = (target: number) => paths[target] ?? folders[target - paths.length] ?? "";
  let reversed: ReturnType<typeof reverseEdges> | undefined;
  let folderNumbers: Map<string, number> | undefined;

  /** The part of a column that is about the edges of the file at `place`. */
  const cut = (column: Uint32Array, place: number) => column.subarray(starts[place], starts[place + 1]);

  function importsOf(path: string): string[] {
    const place = findPlace(paths, path);
    return place === -1 ? [] : Array.from(cut(targets, place), nameTarget);
  }

  function edgesOf(path: string) {
    const place = findPlace(paths, path);
    if (place === -1) return [];
    const ownLines = listEdgeLines(place);
    return Array.from(cut(targets, place), (target, at) => ({
      path: nameTarget(target),
      line: ownLines[at] ?? 0,
    }));
  }

  /** The table may be from before an edit that moved them. */
  function listEdgeLines(place: number): Uint32Array {
    const width = hashes.length / paths.length;
    const readHash = (joined: string) => joined.slice(place * width, (place + 1) * width);
    const isEdited = readHash(hashes) !== readHash(table.hashes);
    if (!isEdited) return cut(lines, place);
    const importLines = listImportLines(paths[place] ?? "");
    return cut(places, place).map((at) => importLines[at] ?? 0);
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
    importsOf,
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
