import { dataOf, type Fact, type FactDraft, hashOf, type SourceFile } from "@gromit/fact";
import { foldersAbove, plural } from "@gromit/text";
import type { Extractor, ImportGraph } from "../contract.js";
import { groupByFolder } from "./folders.js";
import { moduleFact } from "./module-fact.js";
import { tally } from "./tally.js";

const MAX_MODULES = 25;

/**
 * Rolls files and their imports up into modules: the packages among `facts`, and the main
 * source folders. `graphVersion` must change whenever the same files could give another graph.
 */
export function createModuleGraphExtractor({
  facts,
  graph,
  graphVersion,
}: {
  facts: readonly Fact[];
  graph: ImportGraph;
  graphVersion: string;
}): Extractor {
  const packages = new Map(
    facts.toReversed().flatMap((fact) => {
      const data = dataOf(fact, "package");
      return data ? [[data.path, { ...data, evidence: fact.evidence }] as const] : [];
    }),
  );

  return {
    name: "module-graph",
    version: `1.${graphVersion}.${hashOf([...packages.keys()]).slice(0, 6)}`,
    inputs: ["**"],

    async extract({ repo }) {
      const sources = repo.files.filter(({ role, skipped }) => role === "source" && !skipped);
      const groups = groupByFolder(sources, { most: MAX_MODULES, seeds: [...packages.keys()] });
      const modules = [...groups].filter(
        ([path, files]) => files.length > 0 || (path !== "." && packages.has(path)),
      );
      const sourceCount = repo.files.filter(({ role }) => role === "source").length;
      const drafts = await Promise.all(
        modules.map(([path, files]) =>
          moduleFact(
            { path, files, others: sourceCount - files.length, stated: packages.get(path) },
            repo,
            graph,
          ),
        ),
      );
      return [...drafts, ...dependencyFacts(new Map(modules), graph)];
    },
  };
}

function dependencyFacts(
  modules: ReadonlyMap<string, readonly SourceFile[]>,
  graph: ImportGraph,
): FactDraft[] {
  const moduleOf = (target: string) =>
    [target, ...foldersAbove(target)].find((folder) => modules.has(folder));
  return [...modules].flatMap(([from, files]) => {
    const edges = files.flatMap(({ path }) => {
      const firstByModule = new Map(
        graph
          .importsOf(path)
          .toReversed()
          .map((edge) => [moduleOf(edge.path), edge.line]),
      );
      return [...firstByModule].flatMap(([to, start_line]) =>
        to && to !== from ? [{ to, path, start_line }] : [],
      );
    });
    const firstEdges = new Map(edges.toReversed().map((edge) => [edge.to, edge]));
    return tally(edges, ({ to }) => to).map(([to, imports]) => ({
      kind: "dependency",
      content: `${from} imports ${to}, in ${plural(imports, "file")}`,
      source: from,
      evidence: [firstEdges.get(to) ?? []].flat(),
      data: { from, to, imports },
    }));
  });
}
