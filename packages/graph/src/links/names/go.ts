import { getFileName, getFolder } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import { holdsLine, type PlacedDefinition } from "../convention.js";
import { readLines } from "../source/blocks.js";
import { findMatches, type Source } from "../source/source.js";

export interface GoFunction extends PlacedDefinition {
  /** Up to the brace that opens its body. */
  readonly signature: string;
  /** The type of a method's receiver. */
  readonly receiver?: string;
}

/** The functions that `name`, `pkg.Name` or `value.Name` may mean at a line. */
export async function resolveGoName(
  code: CodeReader,
  source: Source,
  line: number,
  dotted: string,
): Promise<GoFunction[]> {
  const parts = dotted.split(".");
  const name = parts.pop() ?? "";
  const [first = "", field] = parts;
  const ownFolder = getFolder(source.path);
  const scope = readScope(code, source, line);
  const isLocal = findDeclaration(scope, first || name) !== undefined;
  const imports = readGoImports(code, source);

  if (first === "" && isLocal) return [];
  if (first === "" || (imports.has(first) && !isLocal && !field)) {
    const folder = first === "" ? ownFolder : imports.get(first);
    const found = await listFunctions(code, source, name, [folder]);
    return found.filter(({ receiver }) => !receiver);
  }

  const [type, qualifier] = field ? [] : readType(findDeclaration(scope, first) ?? "");
  const knownFolders = qualifier && imports.has(qualifier) ? [imports.get(qualifier)] : undefined;
  const folders = knownFolders ?? (type ? [ownFolder] : [ownFolder, ...imports.values()]);
  const methods = (await listFunctions(code, source, name, folders)).filter(({ receiver }) => receiver);
  const typed = methods.filter(({ receiver }) => receiver?.toLowerCase() === type?.toLowerCase());
  return typed.length > 0 ? typed : methods;
}

/** The folder of each imported package, by its name in the file. A library has none. */
function readGoImports(code: CodeReader, source: Source): Map<string, string | undefined> {
  const folders = code.importsOf(source.path).toSorted((left, right) => right.length - left.length);
  const header = source.code.split(/^(?:func|type|var|const)\b/m, 1)[0] ?? "";
  const imports = new Map<string, string | undefined>();
  for (const { 1: alias, 2: specifier = "" } of header.matchAll(/(?:\b(\w+) )?"([^"\n]+)"/g)) {
    const name = alias && alias !== "import" ? alias : getFileName(specifier);
    imports.set(name, findPackageFolder(folders, specifier));
  }
  return imports;
}

/** A module may be in a subfolder, so the two are compared from their ends. */
function findPackageFolder(folders: readonly string[], specifier: string): string | undefined {
  const named = folders.filter((folder) => getFileName(folder) === getFileName(specifier));
  const exact = named.find((folder) => specifier.endsWith(`/${folder}`));
  return (
    exact ??
    (named.length === 1 && /[./]/.test(specifier) && !specifier.startsWith("net/") ? named[0] : undefined)
  );
}

/** The function around a line, up to that line. */
function readScope(code: CodeReader, source: Source, line: number): string {
  const enclosing = code.definitionsOf(source.path).find((definition) => holdsLine(definition, line));
  return readLines(source, enclosing?.start_line ?? line, line);
}

/** What follows a variable's name where it was last declared or assigned. */
function findDeclaration(scope: string, variable: string): string | undefined {
  const declarations = scope.matchAll(/\b(\w+)(?:(?:, \w+)? :?= &?| \*?(?=[\w.]+[,)]))([\w.]+[({]?)/g);
  return [...declarations].findLast((match) => match[1] === variable)?.[2];
}

/** The type and its package, from `pkg.Type`, `pkg.Type{` or `pkg.NewType(`. */
function readType(declaration: string): [type?: string, qualifier?: string] {
  const [last = "", qualifier] = declaration.split(".").reverse();
  const type = last.endsWith("(") ? /^[nN]ew(\w+)/.exec(last)?.[1] : /^\w+/.exec(last)?.[0];
  return [type, qualifier];
}

async function listFunctions(
  code: CodeReader,
  from: Source,
  name: string,
  folders: readonly (string | undefined)[],
): Promise<GoFunction[]> {
  const isReachable = (path: string) =>
    path.endsWith(".go") &&
    folders.includes(getFolder(path)) &&
    (path === from.path || !path.endsWith("_test.go"));
  const found: GoFunction[] = [];
  for (const path of code.listFilesWithAll(name).filter(isReachable)) {
    for (const definition of code.definitionsOf(path).filter((candidate) => candidate.name === name)) {
      const text = readLines(await code.readSource(path), definition.start_line, definition.end_line);
      const signature = text.split("{", 1)[0] ?? "";
      const receiver = /^func \((?:\w+ )?\*?(\w+)/.exec(signature)?.[1];
      if (signature.startsWith("func")) found.push({ path, definition, signature, receiver });
    }
  }
  return found;
}

/** The table that each struct's `TableName` method returns. */
export function readTableNameMethods(source: Source): Map<string, string> {
  const method = /^func \((?:\w+ )?\*?(\w+)\) TableName\(\) string \{\s*return "([\w.]+)"/gm;
  return new Map(findMatches(source, method).map(({ 1: type = "", 2: table = "" }) => [type, table]));
}
