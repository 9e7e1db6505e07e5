/** @typedef {{ text: string, line: number }} Token */

// An unclosed comment or string runs to the end, so that no text is read twice.
const LONG_BRACKETS = /(?:--)?\[(=*)\[[\s\S]*?(?:\]\1\]|$)/;
const COMMENT = /--.*/;
const STRING = /"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?/;
/** With the tables that it is in, as in `cart.items:add`. */
const NAME = /\w+(?:[.:]\w+)*/;
const TOKEN = new RegExp(
  [LONG_BRACKETS, COMMENT, STRING, NAME, /\S|\n/].map(({ source }) => source).join("|"),
  "g",
);

/** `for` and `while` open their block with `do`. */
const OPENS_BLOCK = ["function", "if", "do", "repeat"];
const CLOSES_BLOCK = ["end", "until"];

/**
 * Reads functions and `require` calls, by matching each keyword that opens a block with the one that closes it.
 * @param {string} source
 * @returns {import("@gromit/outline/contract").Outline}
 */
export function scanLua(source) {
  const tokens = readTokens(source);
  const lastLine = tokens.at(-1)?.line ?? 1;
  const definitions = [];
  const imports = [];
  /** The definition that each open block is the body of, if any. */
  const openBlocks = [];
  let depth = 0;

  for (const [index, { text, line }] of tokens.entries()) {
    const specifier = text === "require" ? readRequired(tokens, index) : undefined;
    if (specifier) imports.push({ specifier, line });

    if (OPENS_BLOCK.includes(text)) {
      const named = text === "function" ? readFunctionName(tokens, index) : undefined;
      const definition = named && { ...named, start_line: line, end_line: lastLine, depth: depth++ };
      if (definition) definitions.push(definition);
      openBlocks.push(definition);
    }
    const closed = CLOSES_BLOCK.includes(text) ? openBlocks.pop() : undefined;
    if (closed) {
      closed.end_line = line;
      depth--;
    }
  }
  return { definitions, imports };
}

/** @param {string} source */
function readTokens(source) {
  const tokens = [];
  let line = 1;
  for (const [text] of source.matchAll(TOKEN)) {
    if (text !== "\n" && !text.startsWith("--")) tokens.push({ text, line });
    line += text.split("\n").length - 1;
  }
  return tokens;
}

/**
 * Of `function a.b()` or `a.b = function()`.
 * @param {Token[]} tokens
 * @param {number} index Of the keyword.
 */
function readFunctionName(tokens, index) {
  const isAssigned = tokens[index - 1]?.text === "=";
  const fullName = tokens[isAssigned ? index - 2 : index + 1]?.text ?? "";
  if (!/^\w/.test(fullName)) return undefined;
  const name = fullName.split(/[.:]/).at(-1) ?? fullName;
  return { name, kind: fullName.includes(":") ? "method" : "function" };
}

/**
 * Of `require("a.b")` or `require "a.b"`, but not of a name that is put together.
 * @param {Token[]} tokens
 * @param {number} index Of `require`.
 */
function readRequired(tokens, index) {
  const [first, second, third] = tokens.slice(index + 1, index + 4).map(({ text }) => text);
  const argument = first === "(" && third === ")" ? second : first;
  return /^["']([\w./-]+)["']$/.exec(argument ?? "")?.[1];
}
