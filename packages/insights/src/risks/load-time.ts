import type { Definition } from "@gromit/fact/contract";
import type { ImportEdge } from "@gromit/graph/contract";
import { splitLines } from "@gromit/text/internal";

export type TopLevelName = Pick<Definition, "name" | "kind">;

/** Files that import each other, though perhaps only in functions or for types. */
export interface CycleCandidate {
  readonly members: readonly { readonly path: string; readonly language: string }[];
  /** The group has more files than are read. */
  readonly isPartial: boolean;
}

interface Code {
  readonly candidates: readonly CycleCandidate[];
  edgesOf(path: string): Promise<readonly ImportEdge[]>;
  namesOf(path: string): Promise<readonly TopLevelName[]>;
  readText(path: string): Promise<string | undefined>;
}

/** Given the source from an import's line on, and what its target defines or passes on: does it run when the file is loaded? */
type RunsOnLoad = (source: string, listNames: () => Promise<readonly TopLevelName[]>) => Promise<boolean>;

/** Bundlers and `const enum` inline an enum's members, so it may be gone too. */
const ERASED = ["type", "interface", "enum"];

const javascript: RunsOnLoad = async (source, listNames) => {
  if (/^(?:const|let|var) [^;]*?= *require\(|^import\s*["']/.test(source)) return true;
  const clause = /^(?:import|export)\s+(?!\s|type\b)([^"'`;]*?)\bfrom\s*["']/.exec(source)?.[1];
  if (clause === undefined) return false;
  const [, before, named] = /^([^{]*)\{([^}]*)\}/.exec(clause) ?? [];
  if (named === undefined || before?.trim()) return true;
  // The compiler also drops a type that isn't marked as one.
  const defined = await listNames();
  const isType = (name: string) => {
    const own = defined.filter((definition) => definition.name === name);
    return name === "type" || (own.length > 0 && own.every(({ kind }) => ERASED.includes(kind)));
  };
  return named.split(",").some((item) => item.trim() !== "" && !isType(item.trim().split(/\s/)[0] ?? ""));
};

/**
 * The languages in which a cycle can leave a name undefined. Go forbids cycles, and in the others
 * they are usual and harmless.
 */
export const RUNS_ON_LOAD: Readonly<Record<string, RunsOnLoad>> = {
  JavaScript: javascript,
  TypeScript: javascript,
  // An indented import is in a function, or under `if TYPE_CHECKING`.
  Python: async (source) => /^(?:from|import)\s/.test(source),
};

/** A file's imports of others in its group that run as it loads. */
export async function findLoadTimeImports(path: string, code: Code): Promise<ImportEdge[]> {
  const members =
    code.candidates.find((each) => each.members.some((member) => member.path === path))?.members ?? [];
  const runsOnLoad = RUNS_ON_LOAD[members.find((member) => member.path === path)?.language ?? ""];
  if (!runsOnLoad) return [];

  const group = new Set(members.map((member) => member.path));
  const lines = splitLines((await code.readText(path)) ?? "");
  const edges: ImportEdge[] = [];
  for (const edge of (await code.edgesOf(path)).filter((each) => group.has(each.path))) {
    if (await runsOnLoad(readStatement(lines, edge.line), () => listOfferedNames(edge.path, code)))
      edges.push(edge);
  }
  return edges;
}

/** An index file passes on what it imports. */
async function listOfferedNames(path: string, { edgesOf, namesOf }: Code): Promise<TopLevelName[]> {
  const passedOn = /\/index\.\w+$/.test(path) ? await edgesOf(path) : [];
  return (await Promise.all([path, ...passedOn.map((edge) => edge.path)].map(namesOf))).flat();
}

/** The source from the start of the statement that holds a line. A list of names may span many. */
function readStatement(lines: readonly string[], line: number): string {
  let start = line - 1;
  if (lines[start]?.startsWith("}")) while (start > 0 && /^[\s}]/.test(lines[start] ?? "")) start--;
  let end = line;
  if (/\{[^{}]*$/.test(lines[line - 1] ?? ""))
    while (end < lines.length && !lines[end - 1]?.includes("}")) end++;
  return lines
    .slice(start, end)
    .join("\n")
    .replace(/\s\/\/.*/g, "");
}
