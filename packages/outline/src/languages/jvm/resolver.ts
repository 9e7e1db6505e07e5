import { getDepth, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { best, groupPaths, indexDeclarations, nearnessTo } from "../candidates.js";
import { createNamespaceNarrower } from "../namespaces.js";
import { listPrefixes, qualify } from "../references.js";

/** Ends the name of a Kotlin extension. Without types, a call to one can't be told from a call to a member. */
export const EXTENSION_MARK = "+";

/** Java and Kotlin import each other, so they share a resolver. It goes by packages as declared, not by folders. */
export async function createJvmResolver(tree: IndexedTree): Promise<Resolve> {
  const declared = indexDeclarations(tree, ".java", ".kt", ".scala");
  // Java sees the top-level functions of Text.kt as a class, TextKt.
  const facades = groupPaths(tree.withExtensions(".kt"), (path) => [
    qualify(tree.scopeOf(path).within?.[0] ?? "", path.replace(/^.*\/|\.kt$/g, ""), ".").concat("Kt"),
  ]);
  const listDeclaringFiles = (name: string) => declared.get(name) ?? facades.get(name) ?? [];
  const narrow = createNamespaceNarrower([...declared.keys(), ...facades.keys()], ".");

  function lookUp(from: string, name: string): string[] {
    const { within = [], opens = [] } = tree.scopeOf(from);
    if (name.includes(".")) return listDeclaringFiles(name);
    const own = within.flatMap((namespace) => listDeclaringFiles(qualify(namespace, name, ".")));
    return own.length > 0
      ? own
      : narrow(opens, name).flatMap((namespace) => listDeclaringFiles(`${namespace}.${name}`));
  }

  /** An import may go on past the file's own name, to a nested class or a static member. */
  function imported(specifier: string): string[] {
    const whole = [...listDeclaringFiles(specifier), ...listDeclaringFiles(specifier + EXTENSION_MARK)];
    const owners = listPrefixes(specifier, ".").filter((name) => /\.\p{Lu}[^.]*$/u.test(name));
    return whole.length > 0
      ? whole
      : (owners.map(listDeclaringFiles).find((files) => files.length > 0) ?? []);
  }

  return (from, { specifier, implicit }) =>
    choose(from, [...new Set(implicit ? lookUp(from, specifier) : imported(specifier))]);
}

/** Among files that declare one name: copies in other modules, and the platforms of a multiplatform one. */
function choose(from: string, files: readonly string[]): string[] {
  if (files.length === 0) return [];
  const own = findSourceSet(from);
  const chosen = best(
    files.filter((path) => own.isTest || own.platform === undefined || !findSourceSet(path).isTest),
    nearnessTo(from),
    (path) => findSourceSet(path).platform === own.platform,
    (path) => findSourceSet(path).platform === "common",
    (path) => findSourceSet(path).platform === "jvm" && own.platform === "",
    (path) => -getDepth(path),
  );
  // Those in one folder are overloads. Any other tie can't be settled.
  if (new Set(chosen.map(getFolder)).size !== 1) return [];
  // A platform's `actual` goes with the `expect` in the same module's common code.
  const { module, isTest } = findSourceSet(chosen[0] ?? "");
  const expected = files.filter((path) => {
    const set = findSourceSet(path);
    return set.platform === "common" && set.module === module && (isTest || !set.isTest);
  });
  return [...new Set([...chosen, ...expected])];
}

/** In src/jvmTest/kotlin the platform is "jvm", and in src/main/java it is "". */
function findSourceSet(path: string): { module?: string; platform?: string; isTest: boolean } {
  const [, module, name] = /^(|.*?\/)src\/(\w+)\/(?:java|kotlin|scala)\//.exec(path) ?? [];
  return { module, platform: name?.replace(/(?:main|test)$/i, ""), isTest: /^test|Test/.test(name ?? "") };
}
