// No grammar reads Flow, but TypeScript's does once these are rewritten. Every line stays in its place.

import { matchAny, matchInOrder } from "@gromit/text/internal";

const FLOW_SIGN = matchAny(
  [
    /^[ \t]*(?:\/\/|\/?\*+)[ \t]*@(?:no)?flow\b/,
    // React Native reads types in any file, with no such comment.
    /^(?:import type(?:of)? [{\w*]|(?:export )?(?:opaque )?type \w+ = )/,
  ],
  "m",
);

/** What is no code, and then the marks that tell a cast from a list of parameters. */
const TOKEN = matchAny(
  [/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/, /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/, /\?[.?]|[()[\]{}?:]/],
  "g",
);
const AFTER_PARAMETERS = /\s*(?:=>|[:{])/y;
const BEFORE_PARAMETERS = /[\w$>)\]]$/;
const LOOK_BACK = 12;

const BARE_FUNCTION_TYPE = matchInOrder(
  [
    /(: |= )/,
    /((?:string|number|boolean|mixed|unknown|any|[A-Z]\w*)(?:<[\w, ]*>)?)/,
    / =>(?= (?:void|mixed|unknown|string|boolean|[A-Z]))/,
  ],
  "g",
);

/** With the indented lines that follow it. */
const TYPE_ALIAS = /^(?:export )?type .*(?:\r?\n[ \t].*)*/gm;
/** As in `({ id: string }) => void` and `(Array<Job>) => void`. */
const UNNAMED_PARAMETER = /\((?=\s{0,20}(?:\{|[\w$]+<))/g;

const REWRITES: readonly (readonly [RegExp, string])[] = [
  // Exact objects.
  [/\{\|(?!\|)|\{\|(?=\|\})/g, "{ "],
  [/\|\}/g, " }"],
  // Inexact ones, and the spread of a type.
  [/\.\.\.(?=\s*[,;}])[,;]?/g, ""],
  [/^([ \t]+)\.\.\.(?=(?:typeof )?\$?[A-Z][a-z])/gm, "$1_:"],
  // Maybe types.
  [/((?:[:<,|&(=]|=>|\bas) ?)\?(?=[\w${([])/g, "$1"],
  // Variance.
  [/((?:^|[{,<])[ \t]{0,40}(?:static )?)[+-](?=[\w$]+\??[:,>]|\[)/gm, "$1"],
  // Bounds.
  [/([<,][ \t]?[A-Z]\w{0,40}|^[ \t]+T(?:[A-Z]\w{0,40})?): (?=[^\n]{0,200}>\s{0,9}[(={])/gm, "$1 extends "],
  // Indexers with no name.
  [/\[(?=(?:string|number|\$?[A-Z][a-z]\w*)\]: )/g, "[_: "],
  // Function types with no parentheses.
  [BARE_FUNCTION_TYPE, "$1(_: $2) =>"],
  [/\(([A-Z]\w*) => (?=[A-Z])/g, "((_: $1) => "],
  // Type arguments that are left out, or end in a comma.
  [/,(?=\r?\n[ \t]*>)/g, ""],
  [/(?<=\w)<\*?>(?=[,;)(=>]| [={])/g, "<any>"],
  [/\b(for \((?:const|let|var) \w+): [\w$<>]+(?= in | of )/g, "$1"],
  [/\bimport typeof\b/g, "import type"],
  [/\bopaque type (\w+)(?:: [\w$]+)?/g, "type $1"],
  [/^declare export (?:default )?/gm, "export declare "],
  [/^((?:export )?(?:default )?)(?:component|hook)(?= \w+[(<])/gm, "$1function"],
  [/\) renders[?*]? (?=[A-Z(])/g, "): "],
  [/(?:: )?%checks\b/g, ""],
];

export function usesFlow(text: string): boolean {
  return FLOW_SIGN.test(text);
}

export function rewriteFlow(source: string): string {
  const rewritten = REWRITES.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    source,
  );
  return rewriteCasts(rewritten).replace(TYPE_ALIAS, (alias) => alias.replace(UNNAMED_PARAMETER, "(_: "));
}

/** `(value: Type)` becomes `(value as Type)`. */
function rewriteCasts(text: string): string {
  const open: { mayBeCast: boolean; colon?: number }[] = [];
  const colons: number[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (token === "(" || token === "[" || token === "{") {
      open.push({ mayBeCast: token === "(" && startsExpression(text, index) });
    } else if (token === ")" || token === "]" || token === "}") {
      open.pop();
      AFTER_PARAMETERS.lastIndex = index + 1;
      if (inner?.colon !== undefined && !AFTER_PARAMETERS.test(text)) colons.push(inner.colon);
    } else if (inner?.mayBeCast && (token === "?" || token === ":")) {
      inner.mayBeCast = false;
      if (token === ":") inner.colon = index;
    }
  }
  const starts = [-1, ...colons.sort((left, right) => left - right)];
  return starts.map((colon, at) => text.slice(colon + 1, starts[at + 1])).join(" as ");
}

function startsExpression(text: string, parenthesis: number): boolean {
  const before = text.slice(Math.max(0, parenthesis - LOOK_BACK), parenthesis).trimEnd();
  return !BEFORE_PARAMETERS.test(before) || /(?:\b(?:return|default|await|of)|=>)$/.test(before);
}
