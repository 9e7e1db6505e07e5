import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import { holdsLine, type PlacedDefinition } from "../convention.js";
import { SCRIPT_EXTENSIONS } from "../paths.js";
import { findLine, findMatches, type Source } from "../source/source.js";

export interface ScriptBinding {
  readonly local: string;
  /** Undefined for the whole module, or its default export. */
  readonly imported?: string;
  readonly specifier: string;
}

const IMPORT = /\bimport ((?:[\w$]+, )?(?:(?:\* as )?[\w$]+|\{[^{}]*\})) from ["']([^"'\n]+)["']/g;
const REQUIRE = /\b(?:const|let|var) ([\w$]+|\{[^{}]*\}) ?= ?require\(["']([^"'\n]+)["']\)(?![.(])/g;
const DEFAULT_EXPORT =
  /\b(?:export default|module\.exports =) (?:async )?(?:function |class |new )?([\w$]*)/g;

export function readScriptBindings(source: Source): ScriptBinding[] {
  const statements = [...findMatches(source, IMPORT), ...findMatches(source, REQUIRE)];
  return statements.flatMap(({ 1: clause = "", 2: specifier = "" }) => {
    const [outside = "", inside = ""] = clause.split(/[{}]/);
    const whole = outside.match(/[\w$]+/g)?.at(-1);
    const named = inside.split(",").flatMap((item) => {
      const words = item.match(/[\w$]+/g) ?? [];
      return words[0] ? [{ local: words.at(-1) ?? "", imported: words[0], specifier }] : [];
    });
    return whole ? [{ local: whole, specifier }, ...named] : named;
  });
}

/** The file that an import names. An alias such as `@/a` is matched with the imports that were resolved. */
export function findScriptModule(code: CodeReader, from: string, specifier: string): string | undefined {
  const base = specifier.replace(/\.[cm]?js$/, "");
  const endings = SCRIPT_EXTENSIONS.flatMap((extension) => [`.${extension}`, `/index.${extension}`]);
  const files = [specifier, ...endings.map((ending) => base + ending)];
  if (specifier.startsWith(".")) return files.map((file) => posix.join(getFolder(from), file)).find(code.has);

  const tails = files.map((file) => `/${file.replace(/^[@~#$][^/]*\//, "")}`);
  const matches = code.importsOf(from).filter((path) => tails.some((tail) => `/${path}`.endsWith(tail)));
  return specifier.includes("/") && matches.length === 1 ? matches[0] : undefined;
}

/** The line of a module's default export, or of the definition that it names. */
export async function findDefaultExport(
  code: CodeReader,
  path: string,
): Promise<{ line: number; found?: PlacedDefinition }> {
  const source = await code.readSource(path);
  const [match] = findMatches(source, DEFAULT_EXPORT);
  const definition = code.definitionsOf(path).find(({ name, depth }) => depth === 0 && name === match?.[1]);
  if (definition) return { line: definition.start_line, found: { path, definition } };
  return { line: match ? findLine(source, match.index) : 1 };
}

/** The definition that `name` or `object.name` means in a file. */
export async function resolveScriptName(
  code: CodeReader,
  source: Source,
  bindings: readonly ScriptBinding[],
  dotted: string,
): Promise<PlacedDefinition | undefined> {
  const [written = "", member, deeper] = dotted.replace(/\.bind$/, "").split(".");
  if (deeper) return undefined;
  const first = findConstructedClass(source, written) ?? written;
  const binding = bindings.find(({ local }) => local === first);
  if (!binding) return findMember(code, source.path, member ? first : undefined, member ?? first);

  const path = findScriptModule(code, source.path, binding.specifier);
  if (!path) return undefined;
  if (member && binding.imported) return findMember(code, path, binding.imported, member);
  const name = member ?? binding.imported;
  if (!name) return (await findDefaultExport(code, path)).found;
  return (
    findMember(code, path, undefined, name, member !== undefined) ??
    findAssignedExport(await code.readSource(path), name)
  );
}

/** `exports.save = [validate, handle]`, which is in no outline. */
function findAssignedExport(source: Source, name: string): PlacedDefinition | undefined {
  const match = findMatches(source, /\bexports\.([\w$]+) = /g).find((found) => found[1] === name);
  if (!match) return undefined;
  const line = findLine(source, match.index);
  return {
    path: source.path,
    definition: { name, kind: "variable", start_line: line, end_line: line, depth: 0 },
  };
}

function findConstructedClass(source: Source, variable: string): string | undefined {
  return findMatches(source, /(?<![\w$])([\w$]+) = new ([\w$]+)/g).find(
    (match) => match[1] === variable,
  )?.[2];
}

/** A name in `owner`, or else at the top of the file. A default export may be an object, so its depth is unknown. */
function findMember(
  code: CodeReader,
  path: string,
  owner: string | undefined,
  name: string,
  isAtAnyDepth = false,
): PlacedDefinition | undefined {
  const definitions = code.definitionsOf(path);
  const holder = definitions.find((definition) => definition.name === owner);
  const named = definitions.filter((definition) => definition.name === name);
  const [definition, namesake] = named.filter(({ depth, start_line }) =>
    owner ? holder && holdsLine(holder, start_line) : depth === 0 || (isAtAnyDepth && named.length === 1),
  );
  return definition && !namesake ? { path, definition } : undefined;
}
