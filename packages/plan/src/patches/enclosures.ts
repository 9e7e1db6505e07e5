// What each line of a file is inside, read from indents so that it works in any language.

import { shortHash } from "@gromit/fact/internal/plain";
import type { Enclosure } from "../contract.js";

/** Comments and preprocessor lines, whose indent says nothing. */
const COMMENT = /^(?:\/\/|\/\*|\*(?:[\s/]|$)|-- )/;
/** In these files, `#` starts a private member or a selector. In all others it starts a comment. */
const HASH_STARTS_NAME = /\.(?:[cm]?[jt]sx?|css|scss|less|vue|svelte|astro|html)$/i;
/** Goes on with, or closes, what an earlier line with the same indent opened. */
const BRACKET = /^(?:[{})\]>]|<\/)/;
/** The same as a keyword, and not as a name, which it is in `end() {` and `done = () => {`. */
const CLOSING_WORD = /^(?:end|fi|done|esac|where)(?:$|[;,)]| [^=({])/;
/** These open a block that is no definition. */
const CONTROL_WORDS = new Set(
  "if else elif elsif unless for foreach while until do loop try catch except finally with".split(" "),
);
/** A name and its opening bracket. One with a string, as in `it("closes"`, is named by that string. */
const PARAMETERS = /\w\((?!["'`])/;
/** Formats whose sections have a heading and no indent. */
const HEADINGS = [
  { files: /\.(?:md|mdx|markdown)$/i, heading: /^#{1,6} / },
  { files: /\.(?:toml|ini|cfg|conf|editorconfig)$/i, heading: /^\[/ },
];

export const TOP_LEVEL: Enclosure = { block: "", definition: "" };

interface Opener {
  readonly indent: number;
  readonly text: string;
  readonly outside: Enclosure;
  /** Worked out when first needed, since most lines open nothing. */
  inside?: Enclosure;
}

/** One for each line. */
export function readEnclosures(path: string, lines: readonly string[]): Enclosure[] {
  const heading = HEADINGS.find(({ files }) => files.test(path))?.heading;
  const hasHashComments = !HASH_STARTS_NAME.test(path);
  const isComment = (text: string) => COMMENT.test(text) || (hasHashComments && text.startsWith("#"));
  const openers: Opener[] = [];
  const closeFrom = (indent: number) => {
    while ((openers.at(-1)?.indent ?? Number.NEGATIVE_INFINITY) >= indent) openers.pop();
  };

  const enclosures: Enclosure[] = [];
  for (const line of lines) {
    const text = line.trim();
    const isHeading = heading?.test(line) ?? false;
    const indent = isHeading ? -1 : line.length - line.trimStart().length;
    if (text === "") continue;

    let enclosure: Enclosure;
    if (!isHeading && isComment(text)) {
      enclosure = enter(findOpener(openers, indent));
    } else if (BRACKET.test(text) || CLOSING_WORD.test(text)) {
      closeFrom(indent + 1);
      enclosure = enter(openers.at(-1));
    } else {
      closeFrom(indent);
      enclosure = enter(openers.at(-1));
      openers.push({ indent, text, outside: enclosure });
    }
    enclosures.push(enclosure);
  }
  return spreadOverBlankLines(enclosures, lines);
}

/** A blank line is inside whatever the next line with text is. */
function spreadOverBlankLines(enclosures: readonly Enclosure[], lines: readonly string[]): Enclosure[] {
  let next = 0;
  return lines.map((line) => enclosures[line.trim() === "" ? next : next++] ?? TOP_LEVEL);
}

const findOpener = (openers: readonly Opener[], indent: number) =>
  openers.findLast((opener) => opener.indent < indent);

function enter(opener: Opener | undefined): Enclosure {
  if (!opener) return TOP_LEVEL;
  const { text, outside } = opener;
  opener.inside ??= {
    block: shortHash(outside.block + text),
    definition: isControlFlow(text)
      ? outside.definition
      : shortHash(outside.definition + dropParameters(text)),
  };
  return opener.inside;
}

const isControlFlow = (text: string) => CONTROL_WORDS.has(/^\w+/.exec(text)?.[0] ?? "");

function dropParameters(text: string): string {
  const start = text.search(PARAMETERS);
  return start === -1 ? text : text.slice(0, start + 1);
}
