import type { Citation, FactDraft, MeasuredFile } from "@gromit/fact";
import type { ImportGraph } from "@gromit/graph/contract";
import { listFilesBelow, memoize } from "@gromit/text/internal";
import { isDescription } from "@gromit/text/internal/prose";
import type { PurposeFinder } from "../purposes/find-purposes.js";
import { parts } from "./folders.js";
import { mainLanguage } from "./language-lines.js";
import { roleOfModule } from "./module-role.js";

const KEY_FILES = 3;
/** With fewer files, the main ones say more than the folders do. */
const CONTAINER_FILES = 12;

interface Module {
  readonly path: string;
  /** Its source files, without those of modules inside it. */
  readonly files: readonly MeasuredFile[];
  /** How many other source files the repository has. */
  readonly others: number;
  readonly stated?: {
    readonly name: string;
    readonly description: string;
    readonly evidence: readonly Citation[];
  };
}

export async function moduleFact(
  { path, files, others, stated }: Module,
  repo: { readonly files: readonly MeasuredFile[]; readonly graph: ImportGraph },
  findPurpose: PurposeFinder,
): Promise<FactDraft> {
  const { graph } = repo;
  const inside = listFilesBelow(repo, path).filter(({ skipped }) => !skipped);
  const sources = inside.filter(({ role }) => role === "source");
  const typical = files.length > 0 ? files : sources.length > 0 ? sources : inside;
  const isParent = path === "." || (!stated && sources.length > files.length);
  const role = roleOfModule(path, typical, { others, isParent, graph });
  const language = mainLanguage(typical);
  const declared = stated && isDescription(stated.description) ? stated.description : undefined;
  const found = declared || role !== "source" ? undefined : await findPurpose(path, sources);
  const description = declared ?? found?.description ?? "";

  // Where a whole folder is imported, as in Go, its files tie, and size decides.
  const importance = memoize(
    (file: MeasuredFile) => Math.sqrt(1 + graph.importersOf(file.path).length) * file.lines,
  );
  const key_files = files
    .toSorted((left, right) => importance(right) - importance(left))
    .slice(0, KEY_FILES)
    .map((file) => file.path);

  const name = stated?.name ?? path;
  const evidence = [
    ...(found ? [found.evidence] : []),
    ...(stated?.evidence ?? key_files.map((file) => ({ path: file, start_line: 1 }))),
  ];
  return {
    kind: "module",
    content: `${name} is a ${language} module in ${path}${description && `: ${description}`}`,
    source: found?.evidence.path ?? stated?.evidence[0]?.path ?? path,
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
function mainFolders(path: string, files: readonly MeasuredFile[]): string[] {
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
    inner.replace(/^((?:src\/)?(?!src\/|main\/)[^/]+)\/(?:src|java|kotlin)(?:\/.*)?$/, "$1")
  );
}
