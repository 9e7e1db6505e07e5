import { posix } from "node:path";
import { getFolder, isWithin } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { best, ifUnique, indexDeclarations, nearnessTo } from "../candidates.js";
import { asObject, listStrings, readJsonFile } from "../json-file.js";

/** The classes whose names start with `prefix` are in `folder`. */
interface Mapping {
  readonly prefix: string;
  readonly folder: string;
}

/** Stand-ins for other people's classes are kept in these, for the code around them. */
const STAND_INS = /^(?:(.*)\/)?(?:fixtures?|stubs?)(?=\/)/i;

/** Goes by composer.json's PSR-4 rules, and then by where a name is declared, as a class map does. */
export async function createPhpResolver(tree: IndexedTree): Promise<Resolve> {
  const mappings = await readMappings(tree);
  const declared = indexDeclarations(tree, ".php");

  return (from, { specifier }) => {
    if (specifier.startsWith(".")) return [posix.join(getFolder(from), specifier)].filter(tree.has);
    const mapped = mappings
      .filter(({ prefix }) => specifier.startsWith(prefix))
      .map(({ prefix, folder }) =>
        posix.join(folder, `${specifier.slice(prefix.length).replaceAll("\\", "/")}.php`),
      )
      .filter(tree.has);
    const isReachable = (path: string) => {
      const [folder = ".", parent] = STAND_INS.exec(path) ?? [];
      return isWithin(from, parent ?? folder);
    };
    if (mapped.some(isReachable)) return best(mapped.filter(isReachable), nearnessTo(from)).slice(0, 1);
    const files = declared.get(specifier) ?? [];
    return files.includes(from) ? [] : ifUnique(best(files.filter(isReachable), nearnessTo(from)));
  };
}

/** Longest prefix first, as Composer tries them. */
async function readMappings(tree: IndexedTree): Promise<Mapping[]> {
  const mappings: Mapping[] = [];
  for (const path of tree.named("composer.json")) {
    const manifest = await readJsonFile(tree, path);
    for (const section of [manifest.autoload, manifest["autoload-dev"]]) {
      for (const [prefix, folders] of Object.entries(asObject(asObject(section)["psr-4"]))) {
        mappings.push(
          ...listStrings(folders).map((folder) => ({ prefix, folder: posix.join(getFolder(path), folder) })),
        );
      }
    }
  }
  return mappings.sort((left, right) => right.prefix.length - left.prefix.length);
}
