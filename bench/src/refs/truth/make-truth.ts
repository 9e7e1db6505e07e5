import { lstatSync, realpathSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { git } from "../../checkout.js";
import { table } from "../../table.js";
import { type Bindings, formatNamedSite, formatSite, type Site, type Truth } from "../truth.js";
import { locateProgram, runBinder, type Sources } from "./compiler.js";
import { bindPython } from "./python.js";

interface Compiler {
  readonly extensions: readonly string[];
  bind(sources: Sources): Bindings | Promise<Bindings>;
}

export const COMPILERS = {
  typescript: {
    extensions: [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"],
    // The compiler is slow to load, and no other benchmark needs it.
    bind: async (sources) => (await import("./typescript.js")).bindTypeScript(sources),
  },
  go: {
    extensions: [".go"],
    bind: (sources) => runBinder("go", ["run", locateProgram("bind.go"), sources.root], sources),
  },
  python: { extensions: [".py", ".pyi"], bind: bindPython },
  java: {
    extensions: [".java"],
    bind: (sources) =>
      runBinder("java", [locateProgram("Bind.java"), sources.root, sources.classpath ?? ""], sources),
  },
} satisfies Record<string, Compiler>;

interface TruthOptions extends Pick<Sources, "scipPython" | "classpath"> {
  readonly language: keyof typeof COMPILERS;
  readonly checkout: string;
  readonly out: string;
  readonly within?: string;
}

export async function makeTruth(options: TruthOptions): Promise<string> {
  const { language, checkout, out, within = ".", scipPython, classpath } = options;
  const { extensions, bind }: Compiler = COMPILERS[language];
  const root = realpathSync(checkout);
  const paths = listFiles(root, within, extensions);
  if (paths.length === 0) throw new Error(`No ${language} file is tracked in ${join(root, within)}.`);

  const bindings = tidyBindings(await bind({ root, paths, scipPython, classpath }));
  const seen = new Set(bindings.files);
  const unseen = listFiles(root, ".", extensions).filter((path) => !seen.has(path));
  const truth: Truth = { language, commit: git(root, "rev-parse", "HEAD").trim(), ...bindings, unseen };
  writeFileSync(out, `${JSON.stringify(truth)}\n`);

  const { commit, files, definitions, unresolved } = truth;
  const uses = definitions.flatMap((definition) => definition.uses);
  return table([
    ["Commit", "Files", "Unseen", "Definitions", "Uses", "Unresolved"],
    [commit.slice(0, 8), ...[files, unseen, definitions, uses, unresolved].map(({ length }) => length)],
  ]);
}

function listFiles(root: string, folder: string, extensions: readonly string[]): string[] {
  return git(root, "ls-files", "-z", "--", folder)
    .split("\0")
    .filter((path) => extensions.includes(extname(path)))
    .filter((path) => lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile());
}

/** Sorts, so that a seed always draws the same sample, and drops unresolved names that nothing defines. */
function tidyBindings({ files, definitions, unresolved }: Bindings): Bindings {
  const names = new Set(definitions.map(({ name }) => name));
  return {
    files: files.toSorted(),
    definitions: sortSites(definitions).map((definition) => ({
      ...definition,
      uses: sortSites(dropRepeats(definition.uses, formatSite)),
    })),
    unresolved: sortSites(dropRepeats(unresolved, formatNamedSite).filter(({ name }) => names.has(name))),
  };
}

function dropRepeats<T>(items: readonly T[], getKey: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [getKey(item), item])).values()];
}

function sortSites<T extends Site>(sites: readonly T[]): T[] {
  return sites.toSorted((left, right) => {
    if (left.path === right.path) return left.line - right.line;
    return left.path < right.path ? -1 : 1;
  });
}
