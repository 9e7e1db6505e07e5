import { matchInOrder } from "@gromit/text/internal";
import { blank } from "../blank.js";

const VISIBILITY = /(?:internal|private|protected|public|actual)/;

/** Valid Kotlin that makes the grammar lose the class around it, each with a form that it can read. */
const REWRITES: readonly [pattern: RegExp, rewrite: (whole: string, ...groups: string[]) => string][] = [
  // An annotation at the top level is often taken to start an expression. After a modifier, it can't be.
  [/^@(?!file:)/gm, () => "public @"],
  // A call to `get` or `set` just after a variable is taken for its accessor.
  [/^([ \t]*)[gs]et(?=\([^()\n]+\)$)/gm, (_, indent) => `${indent}it`],
  // An annotation on an accessor
  [/@[\w.]+(?:\([^()\n]*\))?(?=\s+(?:get\(\)|set\(\w+\)) [={])/g, blank],
  // A primary constructor on a line of its own
  [
    matchInOrder(
      [
        /(\bclass \w+(?:<.{0,200}>)?)/,
        new RegExp(
          String.raw`((?:[ \t]*\/\/.{0,200})?\r?\n(?:\s|@[\w.]+\s|${VISIBILITY.source}\s){0,200}constructor\()`,
        ),
      ],
      "g",
    ),
    (_, head = "", rest = "") => `${head}(${blank(rest)}`,
  ],
  // A body on one line, whose last member has no line break to end it
  [
    matchInOrder(
      [
        // A line that declares a type and ends its body.
        /^(?=.*\}$)(?=[^\n{"/]{0,200}\b(?:class|object|interface)\b)/,
        /([^\n{"]{0,500}\{ (?:\w+ )*(?:fun|val|var) .*)\}$/,
      ],
      "gm",
    ),
    (_, open) => `${open};}`,
  ],
  // A variable that is named like a keyword, at the start of a statement
  [
    /^([ \t]*)(?:by|final|open|inner|actual|expect|operator|external)(?= [-+]?= |\.)/gm,
    (_, indent) => `${indent}it`,
  ],
];

/** Every line stays in its place. */
export function rewriteKotlin(text: string): string {
  return REWRITES.reduce((result, [pattern, rewrite]) => result.replace(pattern, rewrite), text);
}
