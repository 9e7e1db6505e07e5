import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { best, groupPaths, ifUnique, nearnessTo } from "../candidates.js";

/** Before a library's address, this stands for all that the library imports. Its parts see those too. */
export const IMPORTS_OF = "imports:";

/** `package:shop/cart.dart` is in the `lib` folder beside the `pubspec.yaml` that has that name. */
export async function createDartResolver(tree: IndexedTree): Promise<Resolve> {
  const names = new Map<string, string[]>();
  for (const path of tree.named("pubspec.yaml"))
    names.set(path, /^name:[ \t]*["']?(\w+)/m.exec((await tree.readText(path)) ?? "")?.slice(1) ?? []);
  const manifests = groupPaths([...names.keys()], (path) => names.get(path) ?? []);

  function resolve(from: string, specifier: string): string[] {
    if (specifier.startsWith(IMPORTS_OF)) {
      return resolve(from, specifier.slice(IMPORTS_OF.length)).flatMap((library) =>
        (tree.scopeOf(library).opens ?? []).flatMap((opened) => resolveFile(library, opened)),
      );
    }
    return resolveFile(from, specifier);
  }

  function resolveFile(from: string, specifier: string): string[] {
    const [, name, inPackage] = /^package:(\w+)\/(.+)/.exec(specifier) ?? [];
    const owners = ifUnique(best(manifests.get(name ?? "") ?? [], nearnessTo(from)));
    const paths = inPackage
      ? owners.map((manifest) => posix.join(getFolder(manifest), "lib", inPackage))
      : [locateRelative(from, specifier)];
    return paths.filter((path) => path.endsWith(".dart") && tree.has(path));
  }

  return (from, { specifier }) => resolve(from, specifier);
}

/** In a package, a path that starts with a slash starts at `lib`. */
function locateRelative(from: string, specifier: string): string {
  const lib = specifier.startsWith("/") ? /^(?:.*\/)?lib(?=\/)/.exec(from)?.[0] : undefined;
  return posix.join(lib ?? getFolder(from), specifier);
}
