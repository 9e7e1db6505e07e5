import { isWithin } from "@gromit/text/internal";
import type { FileTree, ImportResolver } from "./contract.js";

/** Where each symbolic link in the repository leads. */
export type Links = ReadonlyMap<string, string>;

/** Ends a circle of links. */
const MAX_HOPS = 8;

export function collectLinks(
  files: readonly { readonly path: string; readonly linkTarget?: string }[],
): Links {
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
  const findRealPath = createRealPathFinder(links);
  const resolver = createResolver({
    ...tree,
    has: (path) => isListed(findRealPath(path)),
  });
  return {
    resolve: async (from, imported) =>
      (await resolver.resolve(from, imported)).map((target) => findRealPath(target)),
  };
}

/** The other paths by which a file can be reached. */
export function listLinkedPaths(path: string, links: Links): string[] {
  return [...links].flatMap(([link, target]) =>
    target !== "." && isWithin(path, target) ? link + path.slice(target.length) : [],
  );
}

function createRealPathFinder(links: Links): (path: string) => string {
  // A resolver tries a great many paths, and hardly any has a folder that ends where a link's path does.
  const lengths = [...new Set([...links.keys()].map(({ length }) => length))].sort(
    (left, right) => right - left,
  );
  const endsAtLink = (path: string, length: number) =>
    (path.length === length || path[length] === "/") && links.has(path.slice(0, length));

  return (path) => {
    let real = path;
    for (let hop = 0; hop < MAX_HOPS; hop++) {
      const length = lengths.find((each) => endsAtLink(real, each));
      if (length === undefined) break;
      real = `${links.get(real.slice(0, length))}${real.slice(length)}`.replace(/^\.\//, "");
    }
    return real;
  };
}
