import type { Dialect } from "@gromit/fact/internal";
import type { ParsedPack } from "../contract.js";
import { loadGrammar } from "../grammars.js";
import { readExtension } from "../language-table.js";
import { readTree } from "../parse.js";
import type { BindingReader } from "./binding-reader.js";
import { copyTree, type TreeNode } from "./tree.js";
import { type Rules, Walker } from "./walker.js";

/** The tokens that are text, and no code. */
const TEXT = /string|content|text|regex|char|symbol|heredoc|preproc_arg|escape/;
const WORD = /[\w\u00aa-\uffff]+/g;

interface ParsedLanguage {
  readonly pack: ParsedPack;
  readonly dialect: Dialect;
  readonly rules: Rules;
  /** In place of the pack's own. It too keeps every line in place. */
  readonly prepare?: ParsedPack["prepare"];
}

/** A reader for a language that tree-sitter parses. */
export function createParsedReader({
  pack,
  dialect,
  rules,
  prepare = pack.prepare,
}: ParsedLanguage): BindingReader {
  const rulesByType = new Map(Object.entries(rules));
  return {
    dialect,
    async read(source, path) {
      const usualGrammar = pack.grammars[readExtension(path)] ?? "";
      const { grammar, text } = prepare?.(source, usualGrammar) ?? { grammar: usualGrammar, text: source };
      const { parser } = await loadGrammar(pack, grammar);
      const walker = new Walker(rulesByType, dialect, usualGrammar);
      if (dialect.sharing === "namespace") walker.getScope().namespace = "";
      walker.read(readTree(parser, text, (tree) => copyTree(tree, text, (leaf) => seeWords(walker, leaf))));
      return walker.finish();
    },
  };
}

/** A name with a mark, such as `$total` or `empty?`, also accounts for the word in it. */
function seeWords(walker: Walker, leaf: TreeNode): void {
  if (leaf.isNamed ? TEXT.test(leaf.type) : leaf.type.charCodeAt(0) < "a".charCodeAt(0)) return;
  const { text, line } = leaf;
  const words = text.match(WORD) ?? [];
  for (const word of words) walker.see({ text: word, line });
  if (words.length === 1 && words[0] !== text) walker.see({ text, line });
}
