import type { FileTree, ImportResolver } from "@gromit/outline";
import type { RepoFile } from "@gromit/repo";
import { foldersAbove, isWithin } from "@gromit/text/internal";

/** Where each symbolic link in the repository leads. */
export type Links = ReadonlyMap<string, string>;

/** Ends a circle of links. */
const MAX_HOPS = 8;

export function collectLinks(files: readonly RepoFile[]): Links {
  const links = new Map<string, string>();
  for (const { path, linkTarget } of files) if (linkTarget !== undefined) links.set(path, linkTarget);
  return links;
}

/** Has a resolver of any language find files through links, and give their real paths. */
export function resolveThroughLinks(
  tree: FileTree,
  links: Links,
  createResolver: (tree: FileTree) => ImportResolver,
): ImportResolver {
  if (links.size === 0) return createResolver(tree);
  const paths = new Set(tree.has ? [] : tree.paths);
  const isListed = tree.has ?? ((path: string) => paths.has(path));
  const resolver = createResolver({
    ...tree,
    has: (path) => isListed(findRealPath(path, links)),
  });
  return {
    resolve: async (from, imported) =>
      (await resolver.resolve(from, imported)).map((target) => findRealPath(target, links)),
  };
}

/** The other paths by which a file can be reached. */
export function listLinkedPaths(path: string, links: Links): string[] {
  return [...links].flatMap(([link, target]) =>
    target !== "." && isWithin(path, target) ? link + path.slice(target.length) : [],
  );
}

function findRealPath(path: string, links: Links): string {
  let real = path;
  for (let hop = 0; hop < MAX_HOPS; hop++) {
    const link = [real, ...foldersAbove(real)].find((place) => links.has(place));
    if (link === undefined) break;
    real = `${links.get(link)}${real.slice(link.length)}`.replace(/^\.\//, "");
  }
  return real;
}
