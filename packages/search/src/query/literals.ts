import { matchAny } from "@gromit/text/internal";

/** Text of the query that a program may have printed. */
export interface Quote {
  readonly text: string;
  /**
   * `marked` is in quotes or follows an error's name, and `reported` is such an error in the body of a report.
   * `worded` is a line that reads like an error, and `bare` any other line.
   */
  readonly form: "marked" | "reported" | "worded" | "bare";
}

export interface RequestedUrl {
  readonly method?: string;
  /** The names between the slashes of its path. */
  readonly segments: readonly string[];
}

/** What a query gives that the code may hold letter for letter. */
export interface Literals {
  readonly quotes: readonly Quote[];
  /** Without their dashes. */
  readonly flags: readonly string[];
  readonly urls: readonly RequestedUrl[];
}

/** Each may have some files read. */
const MAX_OF_A_KIND = 3;
/** A longer line is data, or a paragraph. */
const MAX_LINE_LENGTH = 500;
const MAX_URL_SEGMENTS = 12;

const FLAG = /(?<![\w-])--([a-z][a-z\d-]{1,60})(?![\w-])/gi;
// bounded input: no line is longer than MAX_LINE_LENGTH
const QUOTED = /"([^"]+)"|`([^`]+)`|“([^”]+)”|«([^»]+)»|「([^」]+)」|(?<!\w)'(.+?)'(?!\w)/g;
const ERROR_LABEL = matchAny([
  /(?:Error|Exception|Warning)(?: \[\w{1,60}\])?: /,
  /\b(?:error|ERROR|fatal|panic|warning)(?:\[\w{1,20}\])?: /,
]);
const ERROR_WORDING = matchAny(
  [
    /\b(?:cannot|could not|failed to|unable to|must be|no such)\b/,
    /\b(?:not found|invalid|unexpected|unknown)\b/,
  ],
  "i",
);
const SEVERAL_WORDS = /[ \u0e00-\ud7ff]/;
const URL_PATH = /(?:(?<![^\s"'`(])|(?<host>https?:\/\/[\w.:-]{1,100}))(?<path>\/[\w%.~@:{}<>[\]/-]+)/g;
const METHOD = /\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) $/;
const LOCAL_HOST = /\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0)\b/;

/**
 * The body of a report is full of the flags, strings and links of its example. So there only an error's
 * text and a request count, and the rest only in the title or in a short query.
 */
export function findLiterals(lines: readonly string[], isShort: boolean): Literals {
  const usable = lines.map((line) => (line.length > MAX_LINE_LENGTH ? "" : line.trim()));
  const [stated, body] = isShort ? [usable, []] : [usable.slice(0, 1), usable.slice(1)];
  const flags = stated.flatMap((line) => [...line.matchAll(FLAG)].map(([, name = ""]) => name));
  const urls = [
    ...stated.flatMap((line) => findUrls(line, false)),
    ...body.flatMap((line) => findUrls(line, true)),
  ];
  return {
    quotes: findQuotes(stated, body, isShort || lines.length === 1).slice(0, MAX_OF_A_KIND),
    flags: [...new Set(flags)].slice(0, MAX_OF_A_KIND),
    urls: urls.slice(0, MAX_OF_A_KIND),
  };
}

/** The surest first, and each text once. */
function findQuotes(stated: readonly string[], body: readonly string[], mayBeBare: boolean): Quote[] {
  const forms = new Map<string, Quote["form"]>();
  function add(text: string, form: Quote["form"]): void {
    if (!forms.has(text) && SEVERAL_WORDS.test(text)) forms.set(text, form);
  }
  for (const text of [...stated.flatMap(findErrorText), ...stated.flatMap(findQuotedTexts)])
    add(text, "marked");
  for (const text of body.flatMap(findErrorText)) add(text, "reported");
  for (const line of mayBeBare ? stated : []) {
    if (!ERROR_LABEL.test(line)) add(line, ERROR_WORDING.test(line) ? "worded" : "bare");
  }
  return [...forms].map(([text, form]) => ({ text, form }));
}

function findErrorText(line: string): string[] {
  const label = ERROR_LABEL.exec(line);
  return label ? [line.slice(label.index + label[0].length)] : [];
}

function findQuotedTexts(line: string): string[] {
  return [...line.matchAll(QUOTED)].map((match) => match.slice(1).join(""));
}

function findUrls(line: string, mustBeRequest: boolean): RequestedUrl[] {
  return [...line.matchAll(URL_PATH)].flatMap(({ index, groups: { host = "", path = "" } = {} }) => {
    const method = METHOD.exec(line.slice(Math.max(0, index - 10), index))?.[1];
    if (mustBeRequest && !method && !LOCAL_HOST.test(host)) return [];
    const segments = path.replace(/[.:]$/, "").split("/").filter(Boolean);
    return segments.length > 0 && segments.length <= MAX_URL_SEGMENTS ? [{ method, segments }] : [];
  });
}
