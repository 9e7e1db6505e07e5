import { createImportResolver, createOutliner } from "@gromit/outline";
import type { Outline } from "@gromit/outline/contract";
import type { LinkedCode } from "../contract/links.js";
import { findDeclaredNames } from "./declared-names.js";
import { findLinks } from "./find-links.js";

type Files = Readonly<Record<string, string>>;

const outliner = createOutliner();

/** A repository in memory, with real outlines and imports. It notes each file that is read. */
export async function createCode(files: Files): Promise<LinkedCode & { readonly read: string[] }> {
  const paths = Object.keys(files).sort();
  const outlines = new Map<string, Outline | undefined>();
  for (const path of paths) outlines.set(path, await outliner.outline(path, files[path] ?? ""));

  const resolver = createImportResolver({
    paths,
    readText: async (path) => files[path],
    scopeOf: (path) => outlines.get(path)?.scope,
  });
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
export async function listLinks(files: Files, target: string): Promise<string[]> {
  const withCrlf = Object.entries(files).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]);
  const links = await findTargetLinks(files, target);
  const crlfLinks = await findTargetLinks(Object.fromEntries(withCrlf), target);
  if (JSON.stringify(links) !== JSON.stringify(crlfLinks))
    throw new Error(`CRLF changes the links of ${target}`);
  return links.map(({ relation, path, line }) => `${relation} ${path}:${line}`);
}

async function findTargetLinks(files: Files, target: string) {
  const code = await createCode(files);
  const [path = "", name] = target.split("#");
  const declared = findDeclaredNames(path, files[path] ?? "").map((found) => ({ ...found, depth: 0 }));
  const definition = [...code.definitionsOf(path), ...declared].find((found) => found.name === name);
  if (!code.has(path) || (name && !definition)) throw new Error(`There is no ${target}`);
  return findLinks(code, { path, definition });
}
