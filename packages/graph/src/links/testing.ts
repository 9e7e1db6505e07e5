import type { Definition } from "@gromit/fact/contract";
import type { LinkedCode } from "../contract/links.js";
import { findDeclaredNames } from "./declared-names.js";
import { findLinks } from "./find-links.js";

type Files = Readonly<Record<string, string>>;

interface Import {
  readonly specifier: string;
  readonly line: number;
}

interface Outline {
  readonly definitions: readonly Definition[];
  readonly imports: readonly Import[];
}

/** The part of `@gromit/outline` that is needed. Only a test may import that package, so it is handed in. */
interface Outlining {
  createOutliner(): { outline(path: string, text: string): Promise<Outline | undefined> };
  createImportResolver(tree: Pick<LinkedCode, "paths" | "readText">): {
    resolve(from: string, imported: Import): Promise<readonly string[]>;
  };
}

export function createLinkTools(outlining: Outlining) {
  // Each outliner compiles its queries again.
  const outliner = outlining.createOutliner();
  const shared = { ...outlining, createOutliner: () => outliner };
  return {
    createCode: (files: Files) => createCode(shared, files),
    listLinks: (files: Files, target: string) => listLinks(shared, files, target),
  };
}

/** A repository in memory, with real outlines and imports. It notes each file that is read. */
async function createCode(
  outlining: Outlining,
  files: Files,
): Promise<LinkedCode & { readonly read: string[] }> {
  const outliner = outlining.createOutliner();
  const paths = Object.keys(files).sort();
  const outlines = new Map<string, Outline | undefined>();
  for (const path of paths) outlines.set(path, await outliner.outline(path, files[path] ?? ""));

  const resolver = outlining.createImportResolver({ paths, readText: async (path) => files[path] });
  const imports = new Map<string, string[]>();
  for (const path of paths) {
    const written = outlines.get(path)?.imports ?? [];
    imports.set(path, (await Promise.all(written.map((found) => resolver.resolve(path, found)))).flat());
  }

  const read: string[] = [];
  return {
    paths,
    read,
    has: (path) => path in files,
    async readText(path) {
      read.push(path);
      return files[path];
    },
    definitionsOf: (path) => outlines.get(path)?.definitions ?? [],
    importsOf: (path) => imports.get(path) ?? [],
    importersOf: (target) => paths.filter((path) => imports.get(path)?.includes(target)),
    listFilesWithWord: (word) =>
      paths.filter((path) => files[path]?.toLowerCase().split(/\W/).includes(word.toLowerCase())),
  };
}

/** The links of "path" or "path#name", each as "relation path:line". They must be the same with CRLF. */
async function listLinks(outlining: Outlining, files: Files, target: string): Promise<string[]> {
  const withCrlf = Object.entries(files).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]);
  const links = await findTargetLinks(outlining, files, target);
  const crlfLinks = await findTargetLinks(outlining, Object.fromEntries(withCrlf), target);
  if (JSON.stringify(links) !== JSON.stringify(crlfLinks))
    throw new Error(`CRLF changes the links of ${target}`);
  return links.map(({ relation, path, line }) => `${relation} ${path}:${line}`);
}

async function findTargetLinks(outlining: Outlining, files: Files, target: string) {
  const code = await createCode(outlining, files);
  const [path = "", name] = target.split("#");
  const declared = findDeclaredNames(path, files[path] ?? "").map((found) => ({ ...found, depth: 0 }));
  const definition = [...code.definitionsOf(path), ...declared].find((found) => found.name === name);
  if (!code.has(path) || (name && !definition)) throw new Error(`There is no ${target}`);
  return findLinks(code, { path, definition });
}
