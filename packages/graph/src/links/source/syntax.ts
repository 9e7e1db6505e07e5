import { getExtension, SCRIPT_EXTENSIONS } from "../paths.js";

/** A comment or a string. */
export interface Span {
  /** The source of a regular expression, with no capturing group. */
  readonly open: string;
  readonly close: string;
  readonly isComment: boolean;
  /** It ends with its line at the latest, so a stray quote hides little. */
  readonly isOneLine?: boolean;
  readonly hasEscapes?: boolean;
}

const comment = (open: string, close = "\n"): Span => ({ open, close, isComment: true });
const longString = (open: string, close = open): Span => ({
  open,
  close,
  isComment: false,
  hasEscapes: true,
});
const string = (open: string, close = open): Span => ({ ...longString(open, close), isOneLine: true });

const BLOCK_COMMENT = comment("/\\*", "*/");
const QUOTES = [string('"'), string("'")];
const C_LIKE = [comment("//"), BLOCK_COMMENT, ...QUOTES];
const HTML_COMMENT = comment("<!--", "-->");

// An apostrophe after a letter, and the slashes of a URL, are text in JSX. After a backslash, they are in a pattern.
const SCRIPT = [
  comment("(?<![:\\\\])//"),
  comment("(?<![\\w\\\\])/\\*", "*/"),
  string('"'),
  string("(?<!\\w)'", "'"),
  longString("`"),
];
const STYLESHEET = [comment("(?<![:(])//"), BLOCK_COMMENT, ...QUOTES];
const GRAPHQL = [comment("#"), comment('"""', '"""'), string('"')];
const RUBY = [comment("#(?!\\{)"), comment("^=begin", "\n=end"), ...QUOTES];
// After a question mark, a quote or a hash is a character's code.
const ELIXIR = [comment("(?<!\\?)#(?!\\{)"), longString('"""'), string('(?<!\\W\\?)"', '"')];
const BLADE = [comment("\\{\\{--", "--}}"), HTML_COMMENT];
const EMBEDDED = [comment("<%-? ?#", "%>"), HTML_COMMENT];
const INDENTED = [comment("^[ \\t]*(?://|-#|/)")];
const DJANGO_TEMPLATE = [
  { ...comment("\\{#", "#}"), isOneLine: true },
  comment("\\{% ?comment\\b", "endcomment"),
  HTML_COMMENT,
];

const SYNTAXES = new Map<string, readonly Span[]>([
  ...[...SCRIPT_EXTENSIONS, "vue", "svelte"].map((extension) => [extension, SCRIPT] as const),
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
  ["sql", [comment("--"), BLOCK_COMMENT, { ...string("'"), hasEscapes: false }]],
  ["erb", EMBEDDED],
  ["ejs", EMBEDDED],
]);

/** A Django template may have any extension, so that is the default. */
export function getSyntax(path: string): readonly Span[] {
  if (path.endsWith(".blade.php")) return BLADE;
  return SYNTAXES.get(getExtension(path)) ?? DJANGO_TEMPLATE;
}
