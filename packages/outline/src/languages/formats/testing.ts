import { expect } from "vitest";
import { createImportResolver } from "../../import-resolver.js";
import { createOutliner } from "../../outliner.js";

const outliner = createOutliner();

/** Each as "kind name start-end", indented by its depth. The file's name in capitals must give the same. */
export async function listDefinitions(path: string, ...lines: string[]): Promise<string[]> {
  const outline = await outliner.outline(path, lines.join("\n"));
  expect(await outliner.outline(path.toUpperCase(), lines.join("\n"))).toEqual(outline);
  return outline.definitions.map(
    ({ name, kind, start_line, end_line, depth }) =>
      `${"  ".repeat(depth)}${kind} ${name} ${start_line}-${end_line}`,
  );
}

/** The first file's imports that resolve, each as "line target". */
export async function listEdges(files: Record<string, string>): Promise<string[]> {
  const paths = Object.keys(files);
  const [from = ""] = paths;
  const outlines = await Promise.all(paths.map((path) => outliner.outline(path, files[path] ?? "")));
  const resolver = createImportResolver({
    paths: paths.toSorted(),
    readText: async (path) => files[path],
    scopeOf: (path) => outlines[paths.indexOf(path)]?.scope,
  });
  const edges: string[] = [];
  for (const imported of outlines[0]?.imports ?? [])
    for (const target of await resolver.resolve(from, imported)) edges.push(`${imported.line} ${target}`);
  return edges;
}

export function createEmptyFiles(paths: string): Record<string, string> {
  return Object.fromEntries(
    paths
      .trim()
      .split(/\s+/)
      .map((path) => [path, ""]),
  );
}
