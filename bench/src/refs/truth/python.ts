import { readFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../tasks.js";
import type { Bindings, Definition, NamedSite } from "../truth.js";
import type { Sources } from "./compiler.js";
import type { ScipDocument } from "./scip.js";
import { PROJECT_PREFIX, runScipPython } from "./scip-python.js";

/** A word of a file, with the symbol that scip-python gave it, if any. */
interface Word extends NamedSite {
  readonly symbol?: string;
  readonly isDefinition: boolean;
  /** The text of its line, up to it. */
  readonly before: string;
}

const WORD = /[\p{L}\p{N}_]+/gu;
const DECLARING_KEYWORD = /\b(def|class) +$/;

export async function bindPython(sources: Sources): Promise<Bindings> {
  const tracked = new Set(sources.paths);
  const documents = (await runScipPython(sources)).filter(({ path }) => tracked.has(path));
  const words = documents.flatMap((document) => listWords(document, sources.root));

  const definitions: Definition[] = [];
  const unresolved: Word[][] = [];
  for (const [symbol, occurrences] of groupBy(words, (word) => word.symbol ?? "")) {
    const { definition, doubtful } = bindSymbol(symbol, occurrences);
    if (definition) definitions.push(definition);
    unresolved.push(doubtful);
  }
  return {
    files: documents.map(({ path }) => path),
    definitions,
    unresolved: unresolved.flat().map(({ path, line, name }) => ({ path, line, name })),
  };
}

/** The index omits what it couldn't resolve, so every word is listed, even those of strings and comments. */
function listWords({ path, occurrences }: ScipDocument, root: string): Word[] {
  const byLine = groupBy(occurrences, ({ line }) => String(line));
  const lines = readFileSync(join(root, path), "utf8").split(/\r\n?|\n/);
  return lines.flatMap((text, row) =>
    [...text.matchAll(WORD)].flatMap(({ 0: name, index }): Word[] => {
      const word = { path, line: row + 1, name, before: text.slice(0, index), isDefinition: false };
      const covering = (byLine.get(String(word.line)) ?? []).filter(
        ({ start, end = 0 }) => start <= index && index < end,
      );
      if (covering.length === 0) return [word];
      return covering.map(({ symbol, isDefinition }) => ({
        ...word,
        symbol: normalizeSymbol(symbol, path),
        isDefinition,
      }));
    }),
  );
}

/** An annotated variable is `module/a.a.` where it is defined, but `module/a#` through a re-export. */
function normalizeSymbol(symbol: string, path: string): string {
  if (symbol.startsWith("local ")) return `${symbol} in ${path}`;
  return symbol.replace(/\/(\w+)(?:#|\.|\.\1\.)$/, "/$1");
}

function bindSymbol(symbol: string, words: Word[]): { definition?: Definition; doubtful: Word[] } {
  const isOfLibrary = symbol.startsWith("scip-python ") && !symbol.startsWith(PROJECT_PREFIX);
  if (isOfLibrary) return { doubtful: [] };
  const [declared, ...rivals] = words.filter(({ isDefinition }) => isDefinition);
  if (!declared) return { doubtful: words };

  const kind = classifyDefinition(declared);
  // An attribute that it can't place is given a local symbol.
  if (!kind) return { doubtful: symbol.startsWith("local ") ? words.filter(isAttribute) : [] };
  // Functions nested in different methods of a class share a symbol if they share a name.
  if (rivals.some(({ line, path }) => line !== declared.line || path !== declared.path)) {
    return { doubtful: words };
  }

  // An inherited attribute is sometimes given its class's symbol, so the name must fit too.
  const aliases = words.filter(({ before }) => before.endsWith(" as "));
  const names = new Set([declared, ...aliases].map(({ name }) => name));
  const uses = words
    .filter((word) => names.has(word.name) && !word.isDefinition && !DECLARING_KEYWORD.test(word.before))
    .map(({ path, line }) => ({ path, line }));
  const { path, line, name } = declared;
  return {
    definition: { path, line, name, kind, uses },
    doubtful: words.filter((word) => !names.has(word.name)),
  };
}

function classifyDefinition({ before, symbol = "" }: Word): string | undefined {
  const keyword = DECLARING_KEYWORD.exec(before)?.[1];
  if (keyword === "class") return "class";
  if (keyword === "def") return /#\w+\(\)\.$/.test(symbol) ? "method" : "function";
  return before === "" ? "variable" : undefined;
}

const isAttribute = ({ before }: Word) => before.endsWith(".");
