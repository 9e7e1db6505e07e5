import { type Fact, type FactDraft, getFactData, type MeasuredFile } from "@gromit/fact/internal";
import type { ImportEdge, ImportGraph } from "@gromit/graph/contract";
import { foldersAbove, plural, tally } from "@gromit/text/internal";
import { createPurposeFinder } from "../purposes/find-purposes.js";
import { describeInnerFolders } from "../purposes/inner-folders.js";
import { groupByFolder } from "./folders.js";
import { moduleFact } from "./module-fact.js";

const MAX_MODULES = 25;

interface Code {
  /** The packages among these are modules. */
  readonly facts: readonly Fact[];
  readonly files: readonly MeasuredFile[];
  readonly graph: ImportGraph;
  edgesOf(path: string): Promise<readonly ImportEdge[]>;
  readText(path: string): Promise<string | undefined>;
}

/** Rolls files and their imports up into modules: the packages, and the main source folders. */
export async function describeModules(code: Code): Promise<FactDraft[]> {
  const packages = new Map(
    code.facts.toReversed().flatMap((fact) => {
      const data = getFactData(fact, "package");
      return data ? [[data.path, { ...data, evidence: fact.evidence }] as const] : [];
    }),
  );
  const sources = code.files.filter(({ role, skipped }) => role === "source" && !skipped);
  const groups = groupByFolder(sources, { most: MAX_MODULES, seeds: [...packages.keys()] });
  const modules = new Map(
    [...groups].filter(([path, files]) => files.length > 0 || (path !== "." && packages.has(path))),
  );

  const sourceCount = code.files.filter(({ role }) => role === "source").length;
  const findPurpose = await createPurposeFinder(code);
  const drafts: FactDraft[] = [];
  for (const [path, files] of modules)
    drafts.push(
      await moduleFact(
        { path, files, others: sourceCount - files.length, stated: packages.get(path) },
        code,
        findPurpose,
      ),
    );
  const purposes = drafts.flatMap((draft) => getFactData(draft, "module")?.description ?? []);
  for (const module of modules.keys()) drafts.push(...(await describeDependencies(module, modules, code)));
  return [...drafts, ...(await describeInnerFolders(modules, findPurpose, purposes))];
}

async function describeDependencies(
  from: string,
  modules: ReadonlyMap<string, readonly MeasuredFile[]>,
  { graph, edgesOf }: Code,
): Promise<FactDraft[]> {
  const findModule = (target: string) =>
    [target, ...foldersAbove(target)].find((folder) => modules.has(folder));
  const uses = (modules.get(from) ?? []).flatMap(({ path }) =>
    [...new Set(graph.importsOf(path).map(findModule))].flatMap((to) =>
      to && to !== from ? [{ to, path }] : [],
    ),
  );

  const firstUsers = new Map(uses.toReversed().map(({ to, path }) => [to, path]));
  const drafts: FactDraft[] = [];
  for (const [to, imports] of tally(uses, (use) => use.to)) {
    const path = firstUsers.get(to) ?? "";
    const start_line = (await edgesOf(path)).find((edge) => findModule(edge.path) === to)?.line;
    drafts.push({
      kind: "dependency",
      content: `${from} imports ${to}, in ${plural(imports, "file")}`,
      source: from,
      evidence: [{ path, start_line }],
      data: { from, to, imports },
    });
  }
  return drafts;
}
