import { extname, posix } from "node:path";
import { abbreviate, getFileName, shellQuote } from "@gromit/text/internal";
import type { DoctrineGap, KnownFiles, Rule } from "./contract.js";
import { findUnmatchedGlobs } from "./missing-paths.js";
import { compileScope } from "./scope.js";

/** The paths that each change touched, newest first. A rename is both of its paths. */
type Changes = readonly (readonly string[])[];

/** A folder's path before a move and after it. Either may be empty, for the root. */
interface Move {
  readonly from: string;
  readonly to: string;
}

const MAX_SUMMARY = 200;
/** How many of the files that went are compared with how many arrivals of the same name. */
const SAMPLE = { files: 10, namesakes: 20 };

/** The rules whose files have moved out of their scope, each with the edit that would follow them. */
export async function findMovedScopes(
  rules: readonly Rule[],
  known: KnownFiles,
  listChanges: () => Promise<Changes>,
): Promise<DoctrineGap[]> {
  const gaps: DoctrineGap[] = [];
  let changes: Changes | undefined;
  for (const rule of rules) {
    const moves = new Map<string, string>();
    for (const glob of findUnmatchedGlobs(rule.scope, known)) {
      changes ??= await listChanges();
      const moved = traceGlob(glob, known.files, changes, changes.length);
      if (moved !== undefined) moves.set(glob, moved);
    }
    if (moves.size > 0) gaps.push(describeMoves(rule, moves));
  }
  return gaps;
}

function describeMoves({ id, summary, scope }: Rule, moves: ReadonlyMap<string, string>): DoctrineGap {
  const mended = scope.map((glob) => moves.get(glob) ?? followExclusion(glob, moves));
  const [before, after] = [[...moves.keys()].join(", "), [...moves.values()].join(", ")];
  return {
    problem: `Rule ${id} ("${abbreviate(summary, MAX_SUMMARY)}") is scoped to ${before}, which seems to have moved to ${after}.`,
    fix: [
      "gromit doctrine edit",
      shellQuote(id),
      ...mended.map((glob) => `--scope ${shellQuote(glob)}`),
    ].join(" "),
    rule_id: id,
    scope: mended.filter((glob) => glob.startsWith("!") || !scope.includes(glob)),
  };
}

/** An exclusion inside a folder that moved goes with it. */
function followExclusion(glob: string, moves: ReadonlyMap<string, string>): string {
  for (const [before, after] of moves) {
    const [from, to] = [before, after].map((folder) => folder.replace("/**", ""));
    if (glob.startsWith(`!${from}/`)) return `!${to}${glob.slice(`!${from}`.length)}`;
  }
  return glob;
}

/** The glob for where the files are now. Only the newest `count` changes are searched, and they may have moved again. */
function traceGlob(
  glob: string,
  files: readonly string[],
  changes: Changes,
  count: number,
): string | undefined {
  const matches = compileScope([glob]);
  const age = changes.findIndex((paths, at) => at < count && paths.some((path) => matches(path)));
  const touched = changes[age];
  if (!touched) return undefined;

  const earlier = new Set(changes.slice(age + 1).flat());
  const gone = touched.filter((path) => matches(path));
  const others = touched.filter((path) => !matches(path));
  const added = others.filter((path) => !earlier.has(path));
  // One file that was only edited proves nothing, but a folder can move back to where it once was.
  const move = findMove(gone, gone.length > 1 ? others : added) ?? findRename(gone, added);
  const moved = move && rewriteGlob(glob, move, others);
  if (moved === undefined) return undefined;
  const matchesMoved = compileScope([moved]);
  return files.some((path) => matchesMoved(path)) ? moved : traceGlob(moved, files, changes, age);
}

/** The move that accounts for most of the files that went, if it does for at least half. */
function findMove(gone: readonly string[], arrivals: readonly string[]): Move | undefined {
  const arrived = new Set(arrivals);
  const countFollowers = (move: Move) =>
    gone.filter((path) => arrived.has(posix.join(".", move.to, path.slice(move.from.length)))).length;
  const [best] = guessMoves(gone, arrivals)
    .map((move) => ({ move, count: countFollowers(move) }))
    .sort((left, right) => right.count - left.count);
  return best && best.count >= Math.max(gone.length / 2, Math.min(gone.length, 2)) ? best.move : undefined;
}

/** From the files with the rarest names, since one such as `index.ts` could have gone anywhere. */
function guessMoves(gone: readonly string[], arrivals: readonly string[]): Move[] {
  const byName = new Map<string, string[]>();
  for (const path of arrivals) {
    const namesakes = byName.get(getFileName(path)) ?? [];
    namesakes.push(path);
    byName.set(getFileName(path), namesakes);
  }
  return gone
    .map((path) => ({ path, namesakes: byName.get(getFileName(path)) ?? [] }))
    .filter(({ namesakes }) => namesakes.length > 0)
    .sort((left, right) => left.namesakes.length - right.namesakes.length)
    .slice(0, SAMPLE.files)
    .flatMap(({ path, namesakes }) =>
      namesakes.slice(0, SAMPLE.namesakes).map((namesake) => dropSharedEnding(path, namesake)),
    );
}

function dropSharedEnding(before: string, after: string): Move {
  const [from, to] = [before.split("/"), after.split("/")];
  while (from.length > 0 && from.at(-1) === to.at(-1)) {
    from.pop();
    to.pop();
  }
  return { from: from.join("/"), to: to.join("/") };
}

/** One file went, and one of its kind came. */
function findRename(gone: readonly string[], added: readonly string[]): Move | undefined {
  const [from = ""] = gone;
  const [to, ...rivals] = added.filter((path) => extname(path) === extname(from));
  return gone.length === 1 && to !== undefined && rivals.length === 0 ? { from, to } : undefined;
}

/** Keeps as much of the glob as still fits the files that arrived. */
function rewriteGlob(glob: string, { from, to }: Move, arrivals: readonly string[]): string | undefined {
  const names = glob.split("/").filter((name) => name !== "" && name !== ".");
  const fromNames = from === "" ? [] : from.split("/");
  const toNames = to === "" ? [] : to.split("/");
  const startsWithFolder = fromNames.every((name, at) => name.toLowerCase() === names[at]?.toLowerCase());
  const rewrites = [
    startsWithFolder ? [...toNames, ...names.slice(fromNames.length)] : [],
    names.map((name) => (name === fromNames.at(-1) ? getFileName(to) : name)),
    toNames,
  ];
  return rewrites
    .map((rewrite) => rewrite.join("/"))
    .find((rewrite) => {
      const matches = compileScope([rewrite]);
      return arrivals.some((path) => matches(path));
    });
}
