import type { Definition } from "@gromit/fact/contract";

/** Given the source from an import's line on, and what its target defines or passes on: does it run when the file is loaded? */
type RunsOnLoad = (source: string, defined: () => readonly Definition[]) => boolean;

/** Bundlers and `const enum` inline an enum's members, so it may be gone too. */
const ERASED = ["type", "interface", "enum"];

const javascript: RunsOnLoad = (source, defined) => {
  if (/^(?:const|let|var) [^;]*?= *require\(|^import\s*["']/.test(source)) return true;
  const clause = /^(?:import|export)\s+(?!\s|type\b)([^"'`;]*?)\bfrom\s*["']/.exec(source)?.[1];
  if (clause === undefined) return false;
  const [, before, named] = /^([^{]*)\{([^}]*)\}/.exec(clause) ?? [];
  if (named === undefined || before?.trim()) return true;
  // The compiler also drops a type that isn't marked as one.
  const isType = (name: string) => {
    const own = defined().filter((definition) => definition.name === name);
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
  Python: (source) => /^(?:from|import)\s/.test(source),
};

/** The source from the start of the statement that holds a line. A list of names may span many. */
export function statementAt(lines: readonly string[], line: number): string {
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
