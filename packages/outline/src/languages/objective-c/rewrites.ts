import { matchAny, matchInOrder } from "@gromit/text/internal";
import { blank } from "../blank.js";
import { blankMacros } from "../c/macros.js";

const ENUM = /\btypedef[ \t]+(?:NS|CF)_(?:\w+_)?(?:ENUM|OPTIONS)\([\w \t]+,[ \t]*(\w+)[ \t]*\)/g;
/** Macros that say who may use a declaration. The grammar knows only some of them. */
const ANNOTATION = matchInOrder(
  [
    matchAny([
      /\bNS_(?!(?:\w+_)?(?:ENUM|OPTIONS)\()[A-Z_]+\b/,
      /\b(?:[A-Z]+_)?API_(?:UN)?(?:AVAILABLE|DEPRECATED)\w*/,
      /\b(?:DEPRECATED|UNAVAILABLE)_(?:MSG_)?ATTRIBUTE\b/,
      /\b(?:UI_APPEARANCE_SELECTOR|__deprecated(?:_msg|_enum_msg)?)\b/,
      /\b(?:_Null(?:able|_unspecified)|_Nonnull|__kindof|__unused)\b/,
    ]),
    /(?:\((?:[^()\n]|\([^()\n]{0,200}\)){0,300}\))?/,
  ],
  "g",
);
/** `.m` is also MATLAB's extension, and Mercury's. They have no line that starts so. */
const IS_OBJECTIVE_C =
  /^[ \t]*(?:@(?:interface|implementation|protocol|import)|#[ \t]*(?:import|include))\b/m;
/** The star in `typedef Cart * (^Maker)(void)`. */
const BLOCK_RESULT = /^(typedef \w+ ?)\*(?=[\w ]{0,30}\(\^)/gm;
const DIRECTIVE = /^[ \t]*#[ \t]*(\w+)/;

/** Blanks or rewrites what the grammar can't read, keeping every line in place. */
export function rewriteObjectiveC(text: string): string {
  if (!IS_OBJECTIVE_C.test(text)) return blank(text);
  const lines = text
    .replace(ENUM, "enum $1")
    .replaceAll("@protocol(", "(")
    .replace(BLOCK_RESULT, "$1")
    .split("\n");
  const plain = flattenConditions(lines).map((line) =>
    DIRECTIVE.test(line) ? line : line.replace(ANNOTATION, blank),
  );
  return blankMacros(plain.join("\n"));
}

/**
 * The grammar loses its place at a condition inside a statement or an interface, so every branch is read as plain
 * code. Where a branch leaves a brace open, the others are rivals for the same closing one, and are dropped.
 */
function flattenConditions(lines: readonly string[]): string[] {
  const open: { depthBefore: number; isDropped: boolean }[] = [];
  let depth = 0;
  return lines.map((line) => {
    const [directive = "", condition] = [DIRECTIVE.exec(line)?.[1], open.at(-1)];
    if (directive.startsWith("if"))
      open.push({ depthBefore: depth, isDropped: condition?.isDropped ?? false });
    else if (directive.startsWith("el") && condition) condition.isDropped ||= depth !== condition.depthBefore;
    else if (directive === "endif") open.pop();
    else if (!condition?.isDropped && directive !== "pragma") {
      depth += line.split("{").length - line.split("}").length;
      return line;
    }
    return "";
  });
}
