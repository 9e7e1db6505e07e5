import { createScopeMatcher } from "@gromit/files/glob";
import { getDepth, isWithin, matchAny } from "@gromit/text/internal";
import type { KnownFiles, Rule } from "./contract.js";
import { compileScope } from "./scope.js";

const WORD = /[^\s`'"“”‘’(),;]+/g;
/** Not an address, a package, a route, a glob or a pattern such as `src/<name>`. */
const PLAIN = /^(?:\.\/)?[\p{L}\p{N}_.][\p{L}\p{N}_./-]*$/u;
const EXTENSION = /[^/]\.[a-z]\w{0,7}$/i;
const HOST = /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\//i;
/** These are absent from a fresh clone. */
const OUTPUT = /(?:^|\/)(?:dist|build|out|target|coverage|node_modules|tmp|\.venv|\.git)(?:\/|$)/;
/** Such a rule names a path in order that it never exists. */
const FORBIDS_MAKING = matchAny(
  [/\b(?:never|not|don['’]t|avoid)\s+(?:creat|add|mak|introduc|commit)/, /\bno\s+\S*\//],
  "i",
);

/** The globs of a rule's scope that match no file, and the paths in its text that aren't there. */
export async function missingPaths(
  { summary, scope }: Pick<Rule, "summary" | "scope">,
  known: KnownFiles,
): Promise<string[]> {
  const { files, formerFiles, submodules = [] } = known;
  const isInSubmodule = (path: string) => submodules.some((folder) => isWithin(path, folder));
  const absent = findMentionedPaths(summary).filter((path) => !isAmong(files, path) && !isInSubmodule(path));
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
  return [...new Set([...findUnmatchedGlobs(scope, known), ...named])];
}

/** The globs of a scope that surely match no file. Exclusions are passed over. */
export function findUnmatchedGlobs(scope: readonly string[], known: KnownFiles): string[] {
  return scope.filter((glob) => {
    if (glob.startsWith("!") || mayReachSubmodule(glob, known)) return false;
    const matches = compileScope([glob]);
    return !known.files.some((path) => matches(path));
  });
}

/** Whether a glob leads into a submodule, by its path or through wildcards. */
export function mayReachSubmodule(glob: string, { submodules = [] }: KnownFiles): boolean {
  const names = glob.split("/").filter((name) => name !== "" && name !== ".");
  if (glob.startsWith("!") || names.length < 2 || names[0] === "**") return false;
  return submodules.some((folder) => {
    const start = names.slice(0, getDepth(folder)).join("/");
    return createScopeMatcher([start], { ignoreCase: true, isAnchored: true })(folder);
  });
}

function findMentionedPaths(text: string): string[] {
  return (text.match(WORD) ?? [])
    .map((word) => word.replace(/(?::\d+(?:-\d+)?|#.*)?[.:!?]{0,3}$/s, ""))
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
