import { fileURLToPath } from "node:url";
import type { Parser, Query } from "web-tree-sitter";
import type { ParsedPack } from "./contract.js";
import { grammarFile } from "./grammar-files.js";

export interface LoadedGrammar {
  readonly parser: Parser;
  /** Compiling it takes longer than loading the grammar, and only outlines need it. */
  getQuery(): Query;
}

// Shared by all outliners, because WebAssembly memory is never given back.
let runtime: Promise<typeof import("web-tree-sitter")> | undefined;
const loaded = new Map<string, Promise<LoadedGrammar>>();

/** Each grammar costs time and memory, so it is loaded when the first file needs it. */
export function loadGrammar(
  pack: Pick<ParsedPack, "grammarFiles" | "query">,
  grammar: string,
): Promise<LoadedGrammar> {
  const ownFile = pack.grammarFiles?.[grammar];
  const querySource = pack.query(grammar);
  // Two packs may use one grammar, or give one name to different grammars.
  const key = `${ownFile ?? grammar}\n${querySource}`;
  const known = loaded.get(key);
  if (known) return known;
  const loading = load(
    ownFile instanceof URL ? fileURLToPath(ownFile) : (ownFile ?? grammarFile(grammar)),
    querySource,
  );
  loaded.set(key, loading);
  loading.catch(() => loaded.delete(key));
  return loading;
}

async function load(file: string, querySource: string): Promise<LoadedGrammar> {
  runtime ??= import("web-tree-sitter").then(async (module) => {
    await module.Parser.init();
    return module;
  });
  const { Language, Parser, Query } = await runtime;
  const language = await Language.load(file);
  let query: Query | undefined;
  return {
    parser: new Parser().setLanguage(language),
    getQuery: () => (query ??= new Query(language, querySource)),
  };
}
