import type { Source } from "../source/source.js";

/** One statement of a routes file, such as `resources :posts, only: :show do`. */
export interface Statement {
  readonly line: number;
  readonly keyword: string;
  /** The symbols and strings before its options. */
  readonly names: readonly string[];
  /** The words of each option. The target in `"/a" => "b#c"` is given as `to`. */
  readonly options: ReadonlyMap<string, readonly string[]>;
  readonly opensBlock: boolean;
}

const BLOCK_KEYWORDS = ["if", "unless", "case", "begin", "while", "def", "class", "module"];
/** A key, a string, a symbol, or a list of words. */
const TOKEN = /\b(\w+): |:(\w+) ?=>|"([^"\n]*)"|'([^'\n]*)'|:(\w+)|%[iIwW][[(]([\w\s]*)|=>/g;

export function readStatements(source: Source): Statement[] {
  const maskLines = source.mask.split("\n");
  const statements: Statement[] = [];
  let pending: string[] = [];
  let openLists = 0;
  for (const [index, text] of source.code.split("\n").entries()) {
    const mask = maskLines[index]?.trimEnd() ?? "";
    pending.push(text.trim());
    openLists += mask.split(/[[(]/).length - mask.split(/[\])]/).length;
    const opensBlock = /\bdo(?: \|[^|]*\|)?$/.test(mask);
    if (!opensBlock && (openLists > 0 || /[,\\]$/.test(mask))) continue;
    statements.push(parseStatement(pending.join(" "), index + 2 - pending.length, opensBlock));
    pending = [];
    openLists = 0;
  }
  return statements;
}

function parseStatement(text: string, line: number, endsWithDo: boolean): Statement {
  const keyword = /^\w*/.exec(text)?.[0] ?? "";
  const names: string[] = [];
  const options = new Map<string, string[]>();
  let values = names;
  for (const token of text.matchAll(TOKEN)) {
    const key = token[0] === "=>" ? "to" : (token[1] ?? token[2]);
    if (key) {
      values = [];
      if (!options.has(key)) options.set(key, values);
    } else values.push(...(token[6]?.match(/\w+/g) ?? [token[3] ?? token[4] ?? token[5] ?? ""]));
  }
  const opensBlock = endsWithDo || (BLOCK_KEYWORDS.includes(keyword) && !/\bend$/.test(text));
  return { line, keyword, names, options, opensBlock };
}
