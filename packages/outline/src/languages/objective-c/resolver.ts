import type { IndexedTree, Resolve } from "../../contract.js";
import { createIncludeResolver } from "../c/resolver.js";
import { best, ifUnique, nearnessTo } from "../candidates.js";

/** As C's, but a framework offers its headers as `<Framework/Header.h>`, whatever folders they are in. */
export async function createObjectiveCResolver(tree: IndexedTree): Promise<Resolve> {
  const resolveInclude = await createIncludeResolver(tree);
  return (from, imported) => {
    const included = resolveInclude(from, imported);
    const [, framework, header] = /^<(\w+)\/([^/]+)>$/.exec(imported.specifier) ?? [];
    if (included.length > 0 || !framework || !header) return included;
    const hasManifest = [".podspec", ".h"].some((ending) => tree.named(framework + ending).length > 0);
    const own = tree.named(header).filter((path) => hasManifest || path.split("/").includes(framework));
    return ifUnique(best(own, nearnessTo(from)));
  };
}
