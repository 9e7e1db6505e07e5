import type { Dialect } from "@gromit/fact/internal";
import { chooseExtension, readExtension } from "../choose-extension.js";
import type { ParsedPack } from "../contract.js";
import { loadGrammar } from "../grammars.js";
import { readTree } from "../parse.js";
import type { BindingReader } from "./binding-reader.js";
import { copyTree, type TreeNode } from "./tree.js";
import { type Rule, type Rules, Walker } from "./walker.js";

/** The tokens that are text, and no code. */
const TEXT = /string|content|text|regex|char|symbol|heredoc|preproc_arg|escape/;
const WORD = /[\w\u00aa-\uffff]+/g;

interface ParsedLanguage {
  readonly pack: Pick<ParsedPack, "grammars" | "prepare" | "query">;
  readonly dialect: Dialect;
  /** A function gives the rules for one file, which can then share what they know of it. */
  readonly rules: Rules | ((root: TreeNode) => Rules);
  /** More types of token that are text, unless a rule sees them. */
  readonly textTypes?: readonly string[];
  /** In place of the pack's own. It too keeps every line in place. */
  readonly prepare?: ParsedPack["prepare"];
}

/** A reader for a language that tree-sitter parses. */
export function createParsedReader({
  pack,
  dialect,
  rules,
  textTypes = [],
  prepare = pack.prepare,
}: ParsedLanguage): BindingReader & Pick<ParsedLanguage, "rules"> {
  return {
    dialect,
    rules,
    async read(source, path) {
      const usualGrammar =
        pack.grammars[readExtension(path)] ?? pack.grammars[chooseExtension(path, source)] ?? "";
      const { grammar, text } = prepare?.(source, usualGrammar) ?? { grammar: usualGrammar, text: source };
      const { parser } = await loadGrammar(pack, grammar);
      const rulesByType = new Map<string, Rule>();
      const walker = new Walker(rulesByType, dialect, usualGrammar);
      if (dialect.sharing === "namespace") walker.getScope().namespace = "";
      const visitLeaf = (leaf: TreeNode) => textTypes.includes(leaf.type) || seeWords(walker, leaf);
      const root = readTree(parser, text, (tree) => copyTree(tree, text, visitLeaf));
      for (const [type, rule] of Object.entries(typeof rules === "function" ? rules(root) : rules))
        rulesByType.set(type, rule);
      walker.read(root);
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
