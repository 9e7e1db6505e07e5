import type { FileRole, ListedFile } from "@gromit/fact/contract";
import type { ImportGraph } from "@gromit/graph/contract";
import { matchAny, tally } from "@gromit/text/internal";

/** Modules that test or measure the others keep their code where a product would, so only their names tell. */
const BY_NAME: readonly (readonly [FileRole, RegExp])[] = [
  [
    "test",
    matchAny([
      /(?:^|\/)test(?:ing)?-(?!library|runner)[^/]+(?:\/|$)/,
      /(?:^|\/)(?:[^/]+-testing-support|fuzz)(?:\/|$)/,
      /\bsrc\/\w+Test(?:\/|$)/,
    ]),
  ],
  ["example", /(?:^|\/)(?:jmh|[^/]+[.-][Bb]enchmarks?)(?:\/|$)/],
];
/** More unconnected files than this beside other modules are a product of their own. */
const MAX_BUILD_SCRIPTS = 4;

/** What a module is for, going by its `files`. `others` is the number of source files outside it, and a parent has modules in it. */
export function roleOfModule(
  path: string,
  files: readonly ListedFile[],
  { others, isParent, graph }: { others: number; isParent: boolean; graph: ImportGraph },
): FileRole {
  const usual = tally(files, ({ role }) => role)[0]?.[0] ?? "source";
  if (usual !== "source" || others <= files.length) return usual;
  const isLoose = (file: ListedFile) =>
    graph.importsOf(file.path).length + graph.importersOf(file.path).length === 0;
  const holdsBuildScripts =
    isParent && files.length <= MAX_BUILD_SCRIPTS && others > files.length * 10 && files.every(isLoose);
  return holdsBuildScripts ? "config" : (BY_NAME.find(([, name]) => name.test(path))?.[0] ?? usual);
}
