import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { best, ifUnique, indexDeclarations, nearnessTo } from "../candidates.js";
import { splitTokens, visitWords } from "../tokens/token-lists.js";
import { tokenizeSwift } from "./syntax.js";

interface Module {
  readonly name: string;
  /** Absent outside a package, where only Xcode knows which files are built together. */
  readonly folder?: string;
}

const TARGET = /^(?:target|executableTarget|testTarget|macro|plugin)$/;
/** Where SwiftPM looks for a target that has no `path`. */
const TARGET_FOLDERS = ["Sources", "Source", "src", "srcs", "Tests", "Plugins"];
const TEST_FOLDER = /(?:^|\/)[^/]*Tests?\//;
const NO_MODULE: Module = { name: "" };

/**
 * Swift imports whole modules, so an import leads to no file. Each name that a file uses does: to the file that
 * declares it in the same module, or else in one that is imported.
 */
export async function createSwiftResolver(tree: IndexedTree): Promise<Resolve> {
  const declared = indexDeclarations(tree, ".swift");
  const targets = await readTargets(tree);
  const findModule = (path: string) => findTarget(targets, path) ?? NO_MODULE;
  const passedOn = new Map<string, Set<string>>();
  for (const path of tree.withExtensions(".swift")) {
    for (const opened of tree.scopeOf(path).opensForProject ?? []) {
      const { name } = findModule(path);
      passedOn.set(name, (passedOn.get(name) ?? new Set()).add(opened));
    }
  }

  function listVisible(from: string, name: string): string[] {
    const own = findModule(from);
    const files = (declared.get(name) ?? []).filter((path) => isShared(path, from));
    const inOwn = files.filter((path) => findModule(path).folder === own.folder);
    if (inOwn.length > 0 || files.length === 0) return inOwn;
    const imported = new Set([...(tree.scopeOf(from).opens ?? []), ...(passedOn.get(own.name) ?? [])]);
    for (const module of imported) for (const next of passedOn.get(module) ?? []) imported.add(next);
    return files.filter((path) => imported.has(findModule(path).name));
  }

  return (from, { specifier, implicit }) => {
    // The reader of bindings asks for "*.name", and wants every overload.
    if (specifier.startsWith("*.")) return best(listVisible(from, specifier.slice(2)), nearnessTo(from));
    return implicit ? ifUnique(best(listVisible(from, specifier), nearnessTo(from))) : [];
  };
}

/** A manifest and a playground are programs of their own, and only tests use what tests declare. */
function isShared(path: string, from: string): boolean {
  const isAlone = (file: string) => /^Package[@.]/.test(getFileName(file));
  if (isAlone(path) || isAlone(from) || path.includes(".playground/")) return false;
  return !TEST_FOLDER.test(path) || TEST_FOLDER.test(from);
}

function findTarget(targets: ReadonlyMap<string, Module>, path: string): Module | undefined {
  return foldersAbove(path)
    .map((folder) => targets.get(folder))
    .find(Boolean);
}

/** By folder. */
async function readTargets(tree: IndexedTree): Promise<Map<string, Module>> {
  const targets = new Map<string, Module>();
  for (const manifest of tree.named("Package.swift")) {
    for (const { name, path } of listTargets((await tree.readText(manifest)) ?? "")) {
      for (const each of path === undefined ? TARGET_FOLDERS.map((parent) => `${parent}/${name}`) : [path]) {
        const folder = posix.join(getFolder(manifest), each, ".").replace(/\/$/, "");
        targets.set(folder, { name: name.replace(/\W/g, "_"), folder });
      }
    }
  }
  return targets;
}

function listTargets(manifest: string): { name: string; path?: string }[] {
  const targets: { name: string; path?: string }[] = [];
  try {
    visitWords(tokenizeSwift(manifest), (word, before, after) => {
      if (!TARGET.test(word.text) || before?.text !== ".") return;
      const values = new Map(
        splitTokens(after?.children).map(([label, , value]) => [label?.text, value?.text]),
      );
      const [name, path] = ["name", "path"].map((label) => /^"(.*)"$/.exec(values.get(label) ?? "")?.[1]);
      if (name) targets.push({ name, path });
    });
  } catch {
    // Its own outline reports a manifest that can't be read.
  }
  return targets;
}
