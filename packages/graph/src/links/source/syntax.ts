import {
  BLADE,
  BLOCK_COMMENT,
  C_LIKE,
  comment,
  DJANGO_TEMPLATE,
  EMBEDDED,
  GRAPHQL,
  longString,
  QUOTES,
  type Span,
  SQL,
  STYLESHEET,
  string,
} from "@gromit/text/internal/source";
import { getExtension, SCRIPT_EXTENSIONS } from "../paths.js";

// An apostrophe after a letter, and the slashes of a URL, are text in JSX. After a backslash, they are in a pattern.
const SCRIPT = [
  comment("(?<![:\\\\])//"),
  comment("(?<![\\w\\\\])/\\*", "*/"),
  string('"'),
  string("(?<!\\w)'", "'"),
  longString("`"),
];
const RUBY = [comment("#(?!\\{)"), comment("^=begin", "\n=end"), ...QUOTES];
// After a question mark, a quote or a hash is a character's code.
const ELIXIR = [comment("(?<!\\?)#(?!\\{)"), longString('"""'), string('(?<!\\W\\?)"', '"')];
const INDENTED = [comment("^[ \\t]*(?://|-#|/)")];

const SYNTAXES = new Map<string, readonly Span[]>([
  ...[...SCRIPT_EXTENSIONS, "vue", "svelte", "astro"].map((extension) => [extension, SCRIPT] as const),
  ...["css", "scss", "less"].map((extension) => [extension, STYLESHEET] as const),
  ...["graphql", "graphqls", "gql"].map((extension) => [extension, GRAPHQL] as const),
  ...["proto", "prisma", "java", "kt", "cs"].map((extension) => [extension, C_LIKE] as const),
  ...["pug", "jade", "haml", "slim"].map((extension) => [extension, INDENTED] as const),
  ["py", [comment("#"), longString('"""'), longString("'''"), ...QUOTES]],
  ["rb", RUBY],
  ["jbuilder", RUBY],
  ["ex", ELIXIR],
  ["exs", ELIXIR],
  ["php", [comment("//"), comment("#(?!\\[)"), BLOCK_COMMENT, longString('"'), longString("'")]],
  ["go", [...C_LIKE, { open: "`", close: "`", isComment: false }]],
  ["sql", SQL],
  ["erb", EMBEDDED],
  ["ejs", EMBEDDED],
]);

/** A Django template may have any extension, so that is the default. */
export function getSyntax(path: string, fallback: readonly Span[] = DJANGO_TEMPLATE): readonly Span[] {
  if (path.endsWith(".blade.php")) return BLADE;
  return SYNTAXES.get(getExtension(path)) ?? fallback;
}
