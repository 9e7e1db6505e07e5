import type { MeasuredFile } from "@gromit/fact/contract";
import { isProductCode } from "@gromit/fact/internal/drafts";
import type { ImportGraph } from "@gromit/graph/contract";
import { getFolder } from "@gromit/text/internal";

/** A file that offers what others define. */
const FACADE = /(?:^|\/)(?:__init__\.py|index\.[cm]?[jt]s|mod\.rs|lib\.rs)$/;
/** Code that serves the domain without being part of it. */
const PLUMBING = [
  /(?:^|\/)(?:\w*utils?|helpers?|compat|polyfills?|test)[/.]/i,
  /(?:^|\/)(?:(?=\w*mock)\w+|(?=[\w-]*testing)[\w-]+)[/.]/i,
  /\/(?:java|kotlin)\/.{0,500}\/internal\//i,
];

/** The product's files by how much other code and tests rely on them, directly or through a facade. Most first. */
export function centralFiles(
  files: readonly MeasuredFile[],
  graph: ImportGraph,
): { file: MeasuredFile; weight: number }[] {
  const direct = new Map<string, number>();
  const add = (uses: Map<string, number>, path: string, amount: number) =>
    uses.set(path, (uses.get(path) ?? 0) + amount);
  for (const { path, role } of files)
    for (const target of graph.importsOf(path)) add(direct, target, role === "source" ? 1 : 0.5);

  const uses = new Map(direct);
  for (const { path } of files.filter((file) => FACADE.test(file.path))) {
    const offered = graph.importsOf(path);
    for (const target of offered) add(uses, target, (direct.get(path) ?? 0) / Math.sqrt(offered.length));
  }

  const sources = files.filter(isProductCode);
  const sizes = new Map<string, number>();
  for (const { path } of sources) add(sizes, getFolder(path), 1);
  return sources
    .map((file) => {
      const folder = getFolder(file.path);
      const count = (uses.get(file.path) ?? 0) + (uses.get(folder) ?? 0) / (sizes.get(folder) ?? 1);
      const weight = Math.log2(2 + count) * Math.log2(2 + file.lines);
      const isPlumbing = PLUMBING.some((pattern) => pattern.test(file.path));
      return { file, weight: isPlumbing ? weight / 2 : weight };
    })
    .sort((left, right) => right.weight - left.weight);
}
