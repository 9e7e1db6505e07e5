// A notebook's JSON is read token by token, since `JSON.parse` can't say which line a string is on.
// That also reads what it can of a file that is cut short, or has a merge conflict.

/** One string of a cell's source. Jupyter writes one for each line. */
export interface SourcePart {
  readonly text: string;
  /** Its line in the file. */
  readonly line: number;
}

export interface Cell {
  /** "code", "markdown" or "raw". */
  type: string;
  readonly parts: SourcePart[];
}

export interface Notebook {
  readonly cells: readonly Cell[];
  /** The kernel's, in lower case. */
  readonly language: string;
}

/** By the keys that lead to them, with `*` for a list's item. Version 3 of the format had worksheets and `input`. */
const CELL = /^(?:\/worksheets\/\*)?\/cells\/\*(?:\/(cell_type|source|input)(?:\/\*)?)?$/;
const CELL_LIST = /^(?:\/worksheets\/\*)?\/cells$/;
const LANGUAGE = /^\/metadata\/(?:kernelspec\/language|language_info\/name)$/;
/** Nothing deeper is read. */
const MAX_DEPTH = 6;

/** Undefined if the text has no list of cells. */
export function readNotebook(json: string): Notebook | undefined {
  let cells: Cell[] | undefined;
  let language = "python";
  const keys: string[] = [];
  let expectsKey = false;
  let line = 1;
  const getPath = () => (keys.length > MAX_DEPTH ? "" : `/${keys.join("/")}`);

  function readValue(literal: string): void {
    const path = getPath();
    const field = CELL.exec(path)?.[1];
    const cell = cells?.at(-1);
    if (LANGUAGE.test(path)) language = decodeString(literal).toLowerCase() || language;
    else if (cell && field === "cell_type") cell.type = decodeString(literal);
    else if (cell && field) cell.parts.push({ text: decodeString(literal), line });
  }

  const token = /["{}[\],\n]/g;
  for (let match = token.exec(json); match; match = token.exec(json)) {
    const mark = match[0];
    if (mark === "\n") line++;
    else if (mark === '"') {
      token.lastIndex = findStringEnd(json, match.index);
      const literal = json.slice(match.index, token.lastIndex);
      if (expectsKey) keys[keys.length - 1] = literal.slice(1, Math.min(literal.length - 1, 20));
      else readValue(literal);
      expectsKey = false;
    } else {
      if (mark === "[" && CELL_LIST.test(getPath())) cells ??= [];
      if (mark === "{" && getPath().endsWith("/cells/*") && CELL.test(getPath()))
        cells?.push({ type: "code", parts: [] });
      if (mark === "{" || mark === "[") keys.push(mark === "[" ? "*" : "");
      else if (mark !== ",") keys.pop();
      expectsKey = keys.length > 0 && keys.at(-1) !== "*";
    }
  }
  return cells && { cells, language };
}

/** The offset after the closing quote. One that is never closed ends with its line. */
function findStringEnd(json: string, open: number): number {
  const stop = /["\n]|\\./g;
  stop.lastIndex = open + 1;
  for (let match = stop.exec(json); match; match = stop.exec(json)) {
    if (match[0] === "\n") return match.index;
    if (match[0] === '"') return stop.lastIndex;
  }
  return json.length;
}

function decodeString(literal: string): string {
  try {
    return String(JSON.parse(literal)).replace(/\r\n?/g, "\n");
  } catch {
    // Whoever edited the file by hand can still search for the line.
    return `${literal.replace(/^"|(?:\\n)?"$/g, "")}\n`;
  }
}
