/** Matching backtracks, and takes exponentially longer with each wildcard. */
const MOST = { length: 1000, wildcardsInName: 4, wildcards: 8, alternatives: 1000 };

const INNERMOST_GROUP = /\{([^{}]*)\}|\(([^()|]*\|[^()]*)\)/;

/** Why a glob can't be matched quickly, if it can't. */
export function findGlobProblem(glob: string): string | undefined {
  if (glob.length > MOST.length) return `it is longer than ${MOST.length} characters`;
  const { costliest, alternatives } = flattenGroups(glob);
  if (alternatives > MOST.alternatives) return `it has over ${MOST.alternatives} alternatives`;
  const isCostly =
    countWildcards(costliest) > MOST.wildcards ||
    costliest.split("/").some((name) => countWildcards(name) > MOST.wildcardsInName);
  return isCostly ? "it has too many wildcards to match quickly" : undefined;
}

/** Puts the alternative with the most wildcards in the place of each group. */
function flattenGroups(glob: string): { costliest: string; alternatives: number } {
  let costliest = glob;
  let alternatives = 1;
  for (let group = INNERMOST_GROUP.exec(costliest); group; group = INNERMOST_GROUP.exec(costliest)) {
    const options = (group[1] ?? group[2] ?? "")
      .split(/[,|]/)
      .sort((left, right) => countWildcards(right) - countWildcards(left));
    alternatives *= options.length;
    const [before, after] = [costliest.slice(0, group.index), costliest.slice(group.index + group[0].length)];
    // `?(a|b)` and `!(a|b)` backtrack as a wildcard does.
    costliest = `${before}${/[?!]$/.test(before) ? "*" : ""}_${options[0]}_${after}`;
  }
  return { costliest, alternatives };
}

function countWildcards(text: string): number {
  return text.match(/\*+|[?!]\(/g)?.length ?? 0;
}
