import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { best, ifUnique, indexDeclarations, nearnessTo } from "../candidates.js";
import { createNamespaceNarrower } from "../namespaces.js";
import { listPrefixes, qualify } from "../references.js";

const LOAD_FOLDERS = ["lib", "spec", "test"];

/** A file that opens one of these only adds to it. */
const CORE_CLASSES = new Set(
  `Array BasicObject Class Comparable Date DateTime Dir Enumerable Exception FalseClass File Float Hash IO Integer
  Kernel Module NilClass Numeric Object Pathname Proc Range Regexp Set String Struct Symbol Thread Time TrueClass
  URI`.split(/\s+/),
);

export async function createRubyResolver(tree: IndexedTree): Promise<Resolve> {
  const declared = indexDeclarations(tree, ".rb");
  const narrow = createNamespaceNarrower(declared.keys(), "::");
  const gems = tree.withExtensions(".gemspec").map(getFolder);
  const projects = new Set([".", ...gems, ...tree.named("Gemfile").map(getFolder)]);

  function required(from: string, specifier: string): string[] {
    const loadPath = () => [
      ...foldersAbove(from)
        .filter((folder) => projects.has(folder))
        .flatMap((project) => LOAD_FOLDERS.map((folder) => `${project}/${folder}`)),
      ...gems.map((gem) => `${gem}/lib`),
    ];
    const roots = /^\.\.?\//.test(specifier) ? [getFolder(from)] : loadPath();
    const candidates = roots.flatMap((root) =>
      [`${specifier}.rb`, specifier].map((name) => posix.join(root, name)),
    );
    return candidates.filter((path) => path !== from && tree.has(path)).slice(0, 1);
  }

  /** Autoloaders, as in Rails, find a constant with no `require`. Any file may reopen it, so its name decides. */
  function defining(from: string, specifier: string): string[] {
    const path = specifier.replace(/^::/, "");
    const [head = ""] = path.split("::");
    const { within = [] } = tree.scopeOf(from);
    const namespaces = specifier.startsWith("::") ? [""] : [...narrow(within, head, path), ""];
    const home = namespaces.find((namespace) =>
      [head, path].some((name) => declared.has(qualify(namespace, name, "::"))),
    );
    if (home === undefined) return [];
    const name = qualify(home, path, "::");
    const files = declared.get(name) ?? [];
    if (CORE_CLASSES.has(name) || files.includes(from)) return [];
    const stem = name.replace(/^.*::/, "").toLowerCase();
    const named = files.filter((file) => getFileName(file).replaceAll("_", "") === `${stem}.rb`);
    // A lone file that opens a top-level name, and is not named for it, is most often patching a gem.
    const candidates = named.length > 0 || !name.includes("::") ? named : ifUnique(files);
    const reachable = candidates.filter((file) => isTest(from) || !isTest(file));
    return ifUnique(best(reachable, (file) => !isTest(file), nearnessTo(from)));
  }

  return (from, { specifier, implicit }) => {
    if (!implicit) return required(from, specifier);
    const owners = listPrefixes(specifier, "::").filter((name) => name === specifier || name.includes("::"));
    return owners.map((name) => defining(from, name)).find((files) => files.length > 0) ?? [];
  };
}

function isTest(path: string): boolean {
  return /(?:^|\/)(?:spec|test)\//.test(path);
}
