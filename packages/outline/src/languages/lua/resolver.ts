import { posix } from "node:path";
import { foldersAbove, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { ifUnique } from "../candidates.js";

/** Where `package.path` usually points, in any folder above the file that requires a module. */
const SOURCE_FOLDERS = ["lua", ".", "src", "lib"];
/** `["shop.cart"] = "src/cart.lua"`, or the same with a plain name. */
const ROCK_MODULE = /(?<![\w.-])([\w.-]+)(?:["']\])?[ \t]*=[ \t]*["']([\w./-]+\.lua)["']/g;

export async function createLuaResolver(tree: IndexedTree): Promise<Resolve> {
  const rockModules = await readRockspecs(tree);

  return (from, { specifier }) => {
    const isPath = specifier.endsWith(".lua") || /^\.\.?\//.test(specifier);
    const module = isPath ? specifier.replace(/\.lua$/, "") : specifier.replaceAll(".", "/");
    const endings = [`${module}.lua`, `${module}/init.lua`];
    const roots = listRoots(from, isPath);
    const usual = roots.flatMap((root) => endings.map((ending) => posix.join(root, ending)));
    // `lua/shop/json.lua` may well require someone else's "json".
    const found = [...(rockModules.get(specifier) ?? []), ...usual].find(
      (path) => path !== from && tree.has(path),
    );
    if (found) return [found];
    // A name of several parts says enough to be found in another plugin's or rock's folder.
    const elsewhere = endings.flatMap((ending) =>
      tree.named(posix.basename(ending)).filter((path) => path.endsWith(`/${ending}`)),
    );
    return module.includes("/") ? ifUnique(elsewhere) : [];
  };
}

/** Outermost first, since a module's name starts at its project's root. Below `lua/`, nothing is a root. */
function listRoots(from: string, isPath: boolean): string[] {
  if (isPath) return foldersAbove(from);
  const folders = foldersAbove(from).filter((folder) => !/(?:^|\/)lua\//.test(folder));
  const plugins = folders.filter((folder) => posix.basename(folder) === "lua");
  const roots = folders.reverse().flatMap((folder) => SOURCE_FOLDERS.map((name) => posix.join(folder, name)));
  return [...plugins, ...roots];
}

async function readRockspecs(tree: IndexedTree): Promise<Map<string, string[]>> {
  const modules = new Map<string, string[]>();
  for (const path of tree.withExtensions(".rockspec")) {
    const root = getFolder(path).replace(/(?:^|\/)rockspecs?$/, "");
    for (const [, name = "", file = ""] of ((await tree.readText(path)) ?? "").matchAll(ROCK_MODULE))
      modules.set(name, [posix.join(root, file)]);
  }
  return modules;
}
