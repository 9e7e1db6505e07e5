const ESCAPES: Readonly<Record<string, string>> = { t: "\t", n: "\n", r: "\r" };
const MAX_LENGTH = 1000;

/** Why a path can't name a file of a repository, if it can't. */
export function pathProblem(path: string): string | undefined {
  const parts = path.split("/");
  if (path.length > MAX_LENGTH) return `is longer than ${MAX_LENGTH} characters`;
  if (/[\p{Cc}\\]/u.test(path)) return "has a backslash or a control character";
  if (/^(?:\/|[a-z]:)/i.test(path) || parts.includes("..")) return "is not within the repository";
  if (parts.some((part) => /^(?:\.git[. ]*|git~1)$/i.test(part))) return "is inside .git";
  return parts.some((part) => part === "" || part === ".") ? "has an empty part" : undefined;
}

/** The path in a header, without git's quotes or diff's date. Null stands for no file. */
export function parsePathField(field: string): string | null {
  const quoted = /^"((?:[^"\\]|\\.)*)"/.exec(field)?.[1];
  const path =
    quoted === undefined ? field.replace(/\t.*| \d{4}-\d\d-\d\d \d\d:.*/, "").trim() : unquote(quoted);
  return /^(?:[ab])?\/?dev\/null$/.test(path) ? null : path.replace(/^\.\//, "");
}

function unquote(text: string): string {
  return text.replace(/(?:\\[0-7]{3})+|\\(.)/g, (octal, letter?: string) => {
    if (letter !== undefined) return ESCAPES[letter] ?? letter;
    const bytes = octal.split("\\").slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (digits) => Number.parseInt(digits, 8)));
  });
}

/** The two paths of a `diff --git` line. Unquoted ones may hold spaces. */
export function pathsInGitLine(fields: string): (string | null)[] {
  const middle = (fields.length - 1) / 2;
  const [left, right] = [fields.slice(0, middle), fields.slice(middle + 1)];
  if (left.replace(/^("?)a\//, "$1b/") === right || left === right)
    return [parsePathField(left), parsePathField(right)];
  const at = fields.search(/ "?b\/|(?<=") /);
  return (at === -1 ? fields.split(" ", 2) : [fields.slice(0, at), fields.slice(at + 1)]).map(parsePathField);
}
