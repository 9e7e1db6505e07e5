import type { Finding, ListedFile } from "@gromit/fact/contract";
import type { Companion } from "@gromit/graph/contract";
import { getFileName, inlineCode } from "@gromit/text/internal";
import { countChanges } from "../history/changes.js";
import type { Churn } from "../history/churn.js";

export type FindCompanions = (path: string, commits: Churn["commits"]) => readonly Companion[];

const LEAST = { commits: 5, share: 0.6 };

/** Files that seldom change without another. */
export function changedTogether(
  sources: readonly ListedFile[],
  { commits, since }: Churn,
  findCompanions: FindCompanions,
): Finding[] {
  const counts = countChanges(commits);
  const busy = new Set(
    sources.map(({ path }) => path).filter((path) => (counts.get(path) ?? 0) >= LEAST.commits),
  );
  const pairs = [...busy]
    .flatMap((path) =>
      findCompanions(path, commits)
        .filter(({ path: other }) => busy.has(other) && !isHeaderPair(path, other))
        .filter(({ together, of }) => together >= Math.max(LEAST.commits, of * LEAST.share))
        .slice(0, 1)
        .map(({ path: other, together, of }) => ({ path, other, together, of })),
    )
    .sort((left, right) => right.together ** 2 / right.of - left.together ** 2 / left.of);

  return pairs
    .filter(
      ({ path, other }, at) => !pairs.slice(0, at).some((pair) => pair.path === other && pair.other === path),
    )
    .map(({ path, other, together, of }) => ({
      content: `${inlineCode(path)} usually changes with ${inlineCode(other)}: ${together} of its ${of} changes since ${since}`,
      // The other file may well change alone, so it is cited only if the habit is mutual.
      evidence: [path, ...(together >= (counts.get(other) ?? 0) * LEAST.share ? [other] : [])].map(
        (each) => ({
          path: each,
          start_line: 1,
        }),
      ),
    }));
}

/** That a header changes with its implementation is no news. */
function isHeaderPair(...paths: [string, string]): boolean {
  const [left, right] = paths.map((path) => getFileName(path).replace(/\.\w+$/, ""));
  return left === right && paths.some((path) => /\.h(?:h|pp|xx)?$/.test(path));
}
