import type { KnownFiles, Rule } from "./contract.js";
import { ruleApplies } from "./scope.js";

const WORD = /[^\s`'"“”‘’(),;]+/g;
/** Not an address, a package, a route, a glob or a pattern such as `src/<name>`. */
const PLAIN = /^(?:\.\/)?[\p{L}\p{N}_.][\p{L}\p{N}_./-]*$/u;
const EXTENSION = /[^/]\.[a-z]\w{0,7}$/i;
const HOST = /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\//i;
/** These are absent from a fresh clone. */
const OUTPUT = /(?:^|\/)(?:dist|build|out|target|coverage|node_modules|tmp|\.venv|\.git)(?:\/|$)/;
/** Such a rule names a path in order that it never exists. */
const FORBIDS_MAKING = /\b(?:never|not|don['’]t|avoid)\s+(?:creat|add|mak|introduc|commit)|\bno\s+\S*\//i;

/** The globs of a rule's scope that match no file, and the paths in its text that aren't there. */
export async function missingPaths(
  { summary, scope }: Pick<Rule, "summary" | "scope">,
  { files, formerFiles }: KnownFiles,
): Promise<string[]> {
  const globs = scope.filter(
    (glob) => !glob.startsWith("!") && !files.some((path) => ruleApplies({ scope: [glob] }, path)),
  );
  const absent = pathsIn(summary).filter((path) => !isAmong(files, path));
  const former = absent.length > 0 ? ((await formerFiles?.()) ?? []) : [];
  const isSurelyPath = (path: string) =>
    path.includes("/") &&
    !OUTPUT.test(path) &&
    !HOST.test(path) &&
    !path.split("/", 1).some((first) => EXTENSION.test(first)) &&
    (EXTENSION.test(path) || files.some((file) => file.startsWith(`${path.split("/")[0]}/`)));
  const named = absent.filter(
    (path) => isAmong(former, path) || (isSurelyPath(path) && !FORBIDS_MAKING.test(summary)),
  );
  return [...new Set([...globs, ...named])];
}

function pathsIn(text: string): string[] {
  return (text.match(WORD) ?? [])
    .map((word) => word.replace(/(?::\d+(?:-\d+)?|#\S*)?[.:!?]{0,3}$/, ""))
    .filter(
      (word) => PLAIN.test(word) && !word.includes("..") && (word.includes("/") || EXTENSION.test(word)),
    )
    .map((word) => word.replace(/^\.\//, ""));
}

/** People leave out the folders above a path, and its extension. */
function isAmong(files: readonly string[], path: string): boolean {
  const wanted = `/${path.toLowerCase().replace(/\/$/, "")}`;
  return files.some((file) => {
    const whole = `/${file.toLowerCase()}/`;
    return whole.includes(`${wanted}/`) || (!path.endsWith("/") && whole.includes(`${wanted}.`));
  });
}
