const ASSIGNMENT = /^[ \t]*(?:(?:export|readonly|local|declare -\w+) )?(\w+)=(.*)/gm;
const OWN_PATH = /\$\{?(?:0|BASH_SOURCE|BATS_TEST_FILENAME)\b/;
const TAKES_FOLDER = /dirname|%\/\*|:h\b/g;
const OUTSIDE = /^(?:[~/-]|\$\{?(?:HOME|XDG_\w+)\b)/;

/**
 * Gives a function from the word after `source` to a specifier. That starts with `./` for the script's own
 * folder, and with `$/` for a folder that only running it would tell. A path outside the repository has none.
 */
export function createPathNamer(text: string): (word: string, isBatsLoad?: boolean) => string | undefined {
  let values: Map<string, string> | undefined;

  function expandVariable(folder: string): string {
    values ??= new Map([...text.matchAll(ASSIGNMENT)].map(([, name = "", value = ""]) => [name, value]));
    return values.get(/^\$\{?(\w+)\}?$/.exec(folder)?.[1] ?? "")?.replace(/["']/g, "") ?? folder;
  }

  return (word, isBatsLoad = false) => {
    const path = word.replace(/["']/g, "") + (isBatsLoad && !/\.(?:ba)?sh\W?$/.test(word) ? ".bash" : "");
    if (OUTSIDE.test(path)) return undefined;
    const parts = path.split("/");
    const fixedFrom = parts.findLastIndex((part) => /[$`(){}*]/.test(part)) + 1;
    const fixed = parts.slice(fixedFrom).join("/");
    if (fixedFrom === 0) return isBatsLoad ? `./${fixed}` : fixed.replace(/^\.\//, "");
    const folder = expandVariable(parts.slice(0, fixedFrom).join("/"));
    if (fixed === "" || OUTSIDE.test(folder)) return undefined;
    return `${isOwnFolder(folder) ? "." : "$"}/${fixed}`;
  };
}

/** `$(dirname "$0")`, `${BASH_SOURCE%/*}` and their like, with nothing added. */
function isOwnFolder(folder: string): boolean {
  if (/^\$\{?BATS_TEST_DIRNAME\}?$/.test(folder)) return true;
  const hasMore = folder.replace(/%\/\*|\/dev\/null/g, "").includes("/");
  return OWN_PATH.test(folder) && folder.match(TAKES_FOLDER)?.length === 1 && !hasMore;
}
