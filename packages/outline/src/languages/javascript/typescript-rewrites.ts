// Valid TypeScript that the grammar can't read. It may then lose every definition in the rest of the file.

/** A line that starts with the type parameters of a call signature. */
const SIGNATURE = /^[ \t]+<(?:[A-Za-z]|$)/;
const COMMENT_OR_BLANK = /^\s*(?:\/[/*]|\*|$)/;
const END_OF_TYPE = /(?:[\w\])}'"]|[^=]>|^>)$/;

/** Every line stays in its place. */
export function rewriteTypeScript(text: string): string {
  const withPlainExports = text.replace(/^export type \*/gm, "export *");
  return /\n[ \t]+</.test(text) ? separateSignatures(withPlainExports) : withPlainExports;
}

/** With no semicolon between two signatures, the second is taken for type arguments of the first one's result. */
function separateSignatures(text: string): string {
  let previous = "";
  const lines = text.split("\n").map((line) => {
    if (COMMENT_OR_BLANK.test(line)) return line;
    const needsSemicolon = SIGNATURE.test(line) && END_OF_TYPE.test(previous);
    previous = line.trim();
    return needsSemicolon ? `;${line.slice(1)}` : line;
  });
  return lines.join("\n");
}
