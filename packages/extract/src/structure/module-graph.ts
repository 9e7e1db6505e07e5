import { type Citation, dataOf, type Fact, type FactDraft, hashOf, type SourceFile } from "@gromit/fact";
import { foldersAbove, isWithin, plural } from "@gromit/text";
import type { Extractor, ImportGraph, RepoReader } from "../contract.js";
import { describeFolder } from "./describe-folder.js";
import { groupByFolder, mainLanguage, parts, tally } from "./folders.js";

import { roleOfModule } from "./module-role.js";

const MAX_MODULES = 25;
const KEY_FILES = 3;
/** With fewer files, the main ones say more than the folders do. */
const CONTAINER_FILES = 12;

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
      const drafts = await Promise.all(
        modules.map(([path, files]) => moduleFact({ path, files, stated: packages.get(path) }, repo, graph)),
      );
      return [...drafts, ...dependencyFacts(new Map(modules), graph)];
    },
  };
}

interface Module {
  readonly path: string;
  /** Its source files, without those of modules inside it. */
  readonly files: readonly SourceFile[];
  readonly stated?: {
    readonly name: string;
    readonly description: string;
    readonly evidence: readonly Citation[];
  };
}

async function moduleFact(
  { path, files, stated }: Module,
  repo: RepoReader,
  graph: ImportGraph,
): Promise<FactDraft> {
  const inside = repo.files.filter((file) => isWithin(file.path, path) && !file.skipped);
  const sources = inside.filter(({ role }) => role === "source");
  const typical = files.length > 0 ? files : sources.length > 0 ? sources : inside;
  const others = repo.files.filter((file) => file.role === "source").length - files.length;
  const isParent = path === "." || (!stated && sources.length > files.length);
  const role = roleOfModule(path, typical, { others, isParent, graph });
  const language = mainLanguage(typical);
  const found =
    stated?.description || role !== "source" ? undefined : await describeFolder(path, inside, repo);
  const description = stated?.description || (found?.description ?? "");

  // Where a whole folder is imported, as in Go, its files tie, and size decides.
  const importance = (file: SourceFile) => Math.sqrt(1 + graph.importersOf(file.path).length) * file.lines;
  const key_files = files
    .toSorted((left, right) => importance(right) - importance(left))
    .slice(0, KEY_FILES)
    .map((file) => file.path);

  const name = stated?.name ?? path;
  const evidence = [
    ...(stated?.evidence ?? key_files.map((file) => ({ path: file, start_line: 1 }))),
    ...(found ? [found.evidence] : []),
  ];
  return {
    kind: "module",
    content: `${name} is a ${language} module in ${path}${description && `: ${description}`}`,
    source: stated?.evidence[0]?.path ?? path,
    evidence,
    data: {
      name,
      path,
      language,
      description,
      role,
      files: files.length || typical.length,
      key_files,
      folders: mainFolders(
        path,
        files.filter(({ language }) => language !== "HTML" && language !== "CSS"),
      ),
    },
  };
}

/** For a module that is mostly a container, the folders in it, largest first. */
function mainFolders(path: string, files: readonly SourceFile[]): string[] {
  const children = [...parts(path, files)];
  const isContainer =
    files.length >= CONTAINER_FILES &&
    children.length > 1 &&
    children.flatMap(([, inside]) => inside).length > files.length * 0.7;
  return isContainer
    ? children
        .sort(([, left], [, right]) => right.length - left.length)
        .map(([folder]) => withoutLayout(folder, path))
    : [];
}

/** `commonMain/kotlin/acme` is known as `commonMain`, and `parser/src` as `parser`. */
function withoutLayout(folder: string, module: string): string {
  const inner = folder.slice(module.length + 1);
  return (
    folder.slice(0, module.length + 1) +
    inner.replace(/(?<=^(?:src\/)?(?!src\/|main\/)[^/]+)\/(?:src|java|kotlin)(?:\/.*)?$/, "")
  );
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
    return tally(edges, ({ to }) => to).map(([to, imports]) => ({
      kind: "dependency",
      content: `${from} imports ${to}, in ${plural(imports, "file")}`,
      source: from,
      evidence: edges.filter((edge) => edge.to === to).slice(0, 1),
      data: { from, to, imports },
    }));
  });
}
