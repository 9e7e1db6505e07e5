import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { marked } from "marked";
import { expect, it } from "vitest";
import { fence, inlineCode, inlineText, printable, shellQuote } from "./escape.js";

const pieces = [
  "`",
  "```",
  "~~~",
  "\n",
  "\r",
  "## ",
  "- ",
  "1. ",
  "> ",
  "<!--",
  "<b>",
  " ",
  "a",
  "---",
  "\u001b",
];
const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));

it("lets no text open or close a Markdown block", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const blocks = [];
      const markdown = `${fence(text)}\n\n- ${inlineText(text)} x ${inlineCode(text)}\n\n## End`;
      marked.walkTokens(marked.lexer(markdown), ({ type }) => {
        if (["code", "heading", "list", "blockquote", "hr"].includes(type)) blocks.push(type);
      });
      expect(blocks).toEqual(["code", "list", "heading"]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it("spells out terminal escapes and keeps ordinary text", () => {
  expect(printable("\u001b[2J\u009b\u202e\t日本😀\n")).toBe("\\u001b[2J\\u009b\\u202e\t日本😀\n");
});

it("escapes HTML in prose but not in a code span", () => {
  expect(inlineText("Use `List<T>`, not <script>")).toBe("Use `List<T>`, not \\<script>");
});

it("quotes a word so that a shell reads it back unchanged", () => {
  const word = 'it\'s $(echo a) `b` "c";\n*';
  expect(execFileSync("sh", ["-c", `printf %s ${shellQuote(word)}`], { encoding: "utf8" })).toBe(word);
});
