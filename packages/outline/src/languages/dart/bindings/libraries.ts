import type { Expression } from "@gromit/fact/internal";
import { createEither } from "../../../bindings/expressions.js";
import { cutTokens, isWord, type Tokens } from "../../tokens/token-lists.js";
import type { TokenWalker } from "../../tokens/token-walker.js";
import { IMPORTS_OF } from "../resolver.js";
import type { Directive } from "../syntax.js";

/** The names after `show` or `hide`. */
function listNames(tokens: Tokens, keyword: string): Tokens {
  return cutTokens(cutTokens(tokens, keyword)[1] ?? [], keyword === "show" ? "hide" : "show")[0].filter(
    isWord,
  );
}

/** Brings a library's names into the current scope. A hidden name may come from anywhere else. */
function takeNames(walker: TokenWalker, module: Expression, { keyword, rest }: Directive): void {
  const kind = keyword === "export" ? "export" : "import";
  const shown = listNames(rest, "show");
  for (const name of shown)
    walker.declare(name, { kind: "alias", value: walker.useMember(module, name, kind) });
  for (const name of listNames(rest, "hide")) {
    walker.useMember(module, name, kind);
    walker.declare(name, { kind: "alias", value: null });
  }
  if (shown.length === 0) walker.open(module);
}

/**
 * The walker is in the scope of the file's own declarations, which is all that other files see of it.
 * Its imports go in the scope around that, its parts are opened in it, and what it exports are its bases.
 */
export function followDirective(walker: TokenWalker, directive: Directive): void {
  const { keyword, uris, rest } = directive;
  const module = createEither(uris.map((uri) => ({ module: uri })));
  const prefix = cutTokens(rest, "as")[1]?.[0];
  if (keyword === "part") walker.open(module);
  else if (keyword === "export")
    walker.addBases([
      { scope: walker.enter({ kind: "namespace" }, () => takeNames(walker, module, directive)) },
    ]);
  else {
    walker.inScope(0, () => {
      if (keyword === "part of")
        for (const uri of uris) for (const start of [IMPORTS_OF, ""]) walker.open({ module: start + uri });
      else if (!prefix) takeNames(walker, module, directive);
      else {
        walker.declare(prefix, { kind: "alias", value: module });
        for (const name of listNames(rest, "show")) walker.useMember(module, name, "import");
      }
    });
  }
}
