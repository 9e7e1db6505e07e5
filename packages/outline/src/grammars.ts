import type { Parser, Query } from "web-tree-sitter";
import { grammarFile } from "./grammar-files.js";

export interface LoadedGrammar {
  readonly parser: Parser;
  readonly query: Query;
}

// Shared by all outliners, because WebAssembly memory is never given back.
let runtime: Promise<typeof import("web-tree-sitter")> | undefined;
const loaded = new Map<string, Promise<LoadedGrammar>>();

/** Each grammar costs time and memory, so it is loaded when the first file needs it. */
export function loadGrammar(grammar: string, querySource: () => string): Promise<LoadedGrammar> {
  const loading = loaded.get(grammar) ?? load(grammar, querySource());
  loaded.set(grammar, loading);
  loading.catch(() => loaded.delete(grammar));
  return loading;
}

async function load(grammar: string, querySource: string): Promise<LoadedGrammar> {
  runtime ??= import("web-tree-sitter").then(async (module) => {
    await module.Parser.init();
    return module;
  });
  const { Language, Parser, Query } = await runtime;
  const language = await Language.load(grammarFile(grammar));
  return { parser: new Parser().setLanguage(language), query: new Query(language, querySource) };
}
