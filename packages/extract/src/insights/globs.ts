import picomatch from "picomatch";

/** Matching backtracks, so a name with more wildcards than this could take minutes. */
const MAX_WILDCARDS = 4;

/** Tests paths against globs that a repository gave. A negated or wasteful glob matches nothing. */
export function globMatcher(
  globs: readonly string[],
  except: readonly string[] = [],
): (path: string) => boolean {
  const usable = globs.filter(isUsable);
  const matches = picomatch(usable, { dot: true, ignore: except.filter(isUsable) });
  // Most paths are ruled out by their start, which is far cheaper.
  const starts = usable.map((glob) => /^(?:\.\/)?([\w./-]*)/.exec(glob)?.[1]?.replace(/\/[^/]*$/, "") ?? "");
  return (path) => starts.some((start) => path.startsWith(start)) && matches(path);
}

function isUsable(glob: string): boolean {
  const isCheap = [/\*\*/, /(?<!\*)\*(?!\*)/].every(
    (wildcard) => glob.split(wildcard).length <= MAX_WILDCARDS + 1,
  );
  return /^[^!]/.test(glob) && glob.length <= 500 && isCheap;
}
