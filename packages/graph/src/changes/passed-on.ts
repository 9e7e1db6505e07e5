// Modules that pass all of another's names on, as `export *` and `from a import *` do.

import type { BindingScope, Bindings, Expression } from "@gromit/fact/internal";
import type { BindableCode } from "../binding/code.js";
import { collect } from "../binding/values.js";
import type { ChangedVersions, RemovedName } from "./removed-names.js";

/** Spares reading the bindings of each importer. A match is only a reason to look. */
const MAY_PASS_ON = /(?:export|import|type) ?\*(?! as)|::\*|(?:exports ?= ?|\.\.\.)require\(/;

/** A file, those that import it, and those that import it through others which may pass it on. */
export async function listNearFiles(code: BindableCode, home: string): Promise<Set<string>> {
  const near = new Set([home]);
  for (const path of near) {
    if (path !== home && !MAY_PASS_ON.test((await code.readText(path)) ?? "")) continue;
    for (const importer of code.importersOf(path)) near.add(importer);
  }
  return near;
}

/** Some modules, and all that they pass on. */
export async function listPassedOn(code: BindableCode, paths: readonly string[]): Promise<Set<string>> {
  const modules = new Set(paths);
  for (const path of modules) {
    const file = code.has(path) ? await code.openBindings(path) : undefined;
    for (const specifier of file ? listWholeModules((index) => file.getScope(index)) : [])
      for (const passed of await code.resolveImport(path, specifier)) modules.add(passed);
  }
  return modules;
}

/** The names that a file had from the modules which it no longer passes on. */
export async function listNamesNoLongerPassed(
  code: BindableCode,
  { path, before, after }: ChangedVersions,
): Promise<RemovedName[]> {
  if (!before?.bindings || after?.isUnread) return [];
  const listSpecifiers = (bindings?: Bindings) => listWholeModules((index) => bindings?.scopes[index]);
  const kept = listSpecifiers(after?.bindings);
  const dropped = listSpecifiers(before.bindings).filter((specifier) => !kept.includes(specifier));
  const resolve = (specifiers: string[]) =>
    collect(specifiers, async (specifier) => [...(await code.resolveImport(path, specifier))]);
  if (dropped.length === 0) return [];

  const stillPassed = await listPassedOn(code, await resolve(kept));
  const lost = [...(await listPassedOn(code, await resolve(dropped)))].filter(
    (module) => code.has(module) && !stillPassed.has(module),
  );
  const definitions = lost.flatMap((module) => code.definitionsOf(module)).filter(({ depth }) => depth === 0);
  return [...new Set(definitions.map(({ name }) => name))].map((name) => ({ name, path, isAlias: true }));
}

function listWholeModules(getScope: (index: number) => BindingScope | undefined): string[] {
  const { opens = [], exports } = getScope(0) ?? {};
  const bases = exports === undefined ? [] : (getScope(exports)?.bases ?? []);
  return [...opens, ...bases].flatMap(readSpecifier);
}

function readSpecifier(module: Expression): string[] {
  if (module === null || typeof module === "string") return [];
  if ("defaultOf" in module) return readSpecifier(module.defaultOf);
  return "module" in module ? [module.module] : [];
}
