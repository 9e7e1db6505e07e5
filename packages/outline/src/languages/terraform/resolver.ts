import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { groupPaths } from "../candidates.js";

/** A module is a folder. Its files share their names, and a call of it leads to the folder, as in Go. */
export function createTerraformResolver(tree: IndexedTree): Resolve {
  const files = tree.withExtensions(".tf", ".tofu");
  const modules = new Set(files.map(getFolder));
  const declared = groupPaths(files, (path) =>
    (tree.scopeOf(path).declares ?? []).map((name) => `${getFolder(path)}\n${name}`),
  );

  return (from, { specifier, implicit }) => {
    // Tests and files of values may lie in a folder below their module.
    const isBelow = !modules.has(getFolder(from)) && /\.(?:\w+test\.hcl|tfvars)$/.test(from);
    const home = getFolder(isBelow ? getFolder(from) : from);
    if (implicit) return declared.get(`${home}\n${specifier}`) ?? [];
    // The reader of bindings adds the prefix of the name that it looks for, after a "#".
    const folder = posix.join(home, specifier.split("#", 1)[0] ?? "", ".").replace(/\/$/, "");
    return modules.has(folder) ? [folder] : [];
  };
}
