import { posix } from "node:path";
import { foldersAbove } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import type { PlacedDefinition } from "../convention.js";
import { findCloser } from "../source/calls.js";
import { findMatches, type Source } from "../source/source.js";

/** How many re-exports are followed. It also ends a cycle. */
const MAX_HOPS = 3;

interface Binding {
  /** The name in the file, or "*". */
  readonly local: string;
  /** Such as "shop.views.home" or ".views". */
  readonly target: string;
}

/** The top-level definition that a dotted name, such as `views.home`, means in a file. */
export async function resolvePythonName(
  code: CodeReader,
  path: string,
  dotted: string,
  hops = 0,
): Promise<PlacedDefinition | undefined> {
  const definition = code.definitionsOf(path).findLast(({ name, depth }) => depth === 0 && name === dotted);
  if (definition) return { path, definition };
  if (hops === MAX_HOPS) return undefined;

  for (const target of await expandPythonName(code, path, dotted)) {
    const dot = target.lastIndexOf(".");
    const moduleName = target.slice(0, /^\.*$/.test(target.slice(0, dot)) ? dot + 1 : dot);
    const file = dot === -1 ? undefined : findPythonModule(code, path, moduleName);
    const found = file && (await resolvePythonName(code, file, target.slice(dot + 1), hops + 1));
    if (found) return found;
  }
  return undefined;
}

/** What a name may be in full, by the file's imports. */
export async function expandPythonName(code: CodeReader, path: string, dotted: string): Promise<string[]> {
  const bindings = readBindings(await code.readSource(path));
  const bound = bindings.findLast(({ local }) => `${dotted}.`.startsWith(`${local}.`));
  if (bound) return [bound.target + dotted.slice(bound.local.length)];
  return bindings.filter(({ local }) => local === "*").map(({ target }) => target.slice(0, -1) + dotted);
}

export function findPythonModule(code: CodeReader, from: string, moduleName: string): string | undefined {
  const dots = /^\.*/.exec(moduleName)?.[0].length ?? 0;
  const relative = moduleName.slice(dots).replaceAll(".", "/");
  const files = relative === "" ? ["__init__.py"] : [`${relative}.py`, `${relative}/__init__.py`];
  const folders = foldersAbove(from);
  // A package's own folder is never on the import path.
  const roots =
    dots > 0 ? folders.slice(dots - 1, dots) : folders.filter((folder) => !code.has(`${folder}/__init__.py`));
  const near = roots.flatMap((root) => files.map((file) => posix.join(root, file))).find(code.has);
  if (near || dots > 0) return near;
  return code.importsOf(from).find((path) => files.some((file) => `/${path}`.endsWith(`/${file}`)));
}

const bindingsBySource = new WeakMap<Source, Binding[]>();

function readBindings(source: Source): Binding[] {
  const bindings =
    bindingsBySource.get(source) ??
    findMatches(source, /\b(?:from ([\w.]+) )?import (\(|.*)/g).flatMap((match) => readImport(source, match));
  bindingsBySource.set(source, bindings);
  return bindings;
}

function readImport(
  source: Source,
  { 0: whole, 1: from = "", 2: rest = "", index }: RegExpExecArray,
): Binding[] {
  const end = index + whole.length;
  const list = rest === "(" ? source.code.slice(end, findCloser(source, end - 1)) : rest;
  const prefix = from === "" || from.endsWith(".") ? from : `${from}.`;
  return list.split(",").map((item) => {
    const [name = "", , alias] = item.trim().split(/\s+/);
    return { local: alias ?? name, target: prefix + name };
  });
}
