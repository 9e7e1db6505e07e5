import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import copied from "./copied-grammars.json" with { type: "json" };

/** Their packages have install scripts, so they can't be dependencies. The build copies their files instead. */
const COPIED: Readonly<Record<string, string>> = copied;

export function grammarFile(grammar: string): string {
  const name = `tree-sitter-${grammar}.wasm`;
  const { resolve } = createRequire(import.meta.url);
  const home = COPIED[grammar];
  if (!home) return resolve(`@vscode/tree-sitter-wasm/wasm/${name}`);
  const copy = fileURLToPath(new URL(`grammars/${name}`, import.meta.url));
  // There is no copy when this runs from its sources.
  return existsSync(copy) ? copy : resolve(`${home}/${name}`);
}
