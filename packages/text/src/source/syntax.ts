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

export const comment = (open: string, close = "\n"): Span => ({ open, close, isComment: true });
export const longString = (open: string, close = open): Span => ({
  open,
  close,
  isComment: false,
  hasEscapes: true,
});
export const string = (open: string, close = open): Span => ({ ...longString(open, close), isOneLine: true });

export const BLOCK_COMMENT = comment("/\\*", "*/");
export const QUOTES = [string('"'), string("'")];
export const C_LIKE = [comment("//"), BLOCK_COMMENT, ...QUOTES];
export const HTML_COMMENT = comment("<!--", "-->");

/** An address may have no quotes, and its slashes start no comment. */
const BARE_URL = string("url\\((?=data:|https?:|/)", ")");
export const STYLESHEET = [comment("(?<![:(])//"), BLOCK_COMMENT, BARE_URL, ...QUOTES];
export const SQL = [comment("--"), BLOCK_COMMENT, { ...string("'"), hasEscapes: false }];
export const GRAPHQL = [comment("#"), comment('"""', '"""'), string('"')];
export const BLADE = [comment("\\{\\{--", "--}}"), HTML_COMMENT];
export const EMBEDDED = [comment("<%-? ?#", "%>"), HTML_COMMENT];
export const DJANGO_TEMPLATE = [
  { ...comment("\\{#", "#}"), isOneLine: true },
  comment("\\{% ?comment\\b", "endcomment"),
  HTML_COMMENT,
];
