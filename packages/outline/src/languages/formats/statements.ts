import { findCloser, type Source } from "@gromit/text/internal/source";

/** A statement that ends with a semicolon, or has a body in braces. */
export interface Statement {
  /** What comes before its semicolon or its body, from the source's mask. */
  readonly head: string;
  readonly start: number;
  /** The offset of its last character. */
  readonly end: number;
  readonly hasBody: boolean;
  readonly parent?: Statement;
}

/** In order of position. What is in other brackets, or in an interpolation such as `#{…}`, ends no statement. */
export function splitStatements(source: Source): Statement[] {
  const { mask } = source;
  const statements: Statement[] = [];
  const open: Statement[] = [];
  const token = /[#@]\{|[{};([]|$/g;
  let after = 0;
  for (let match = token.exec(mask); match; match = token.exec(mask)) {
    const { 0: mark, index } = match;
    if (mark.length > 1 || mark === "(" || mark === "[") {
      token.lastIndex = findCloser(source, token.lastIndex - 1) + 1;
      continue;
    }
    const untrimmed = mask.slice(after, index).trimStart();
    const [head, start, hasBody] = [untrimmed.trimEnd(), index - untrimmed.length, mark === "{"];
    const end = hasBody ? findCloser(source, index) : start + head.length - 1;
    const statement = { head, start, end, hasBody, parent: open.at(-1) };
    if (head !== "") statements.push(statement);
    if (hasBody) open.push(statement);
    if (mark === "}") open.pop();
    if (mark === "") break;
    after = index + 1;
  }
  return statements;
}
