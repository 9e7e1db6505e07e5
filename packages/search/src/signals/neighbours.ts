import { getFolder } from "@gromit/text/internal";
import type { IndexView } from "../contract.js";
import type { Past } from "../history/past.js";
import { add, createScores, type RankingContext, type Scores } from "../rank/ranking-context.js";
import { getPathStem } from "../terms/terms.js";
import { findSharedNames } from "./shared-names.js";

/** Added to a file's commits, so that one shared commit of one isn't a habit. */
const DOUBT = 3;
/** Each name costs a look at its postings. */
const USED = { leads: 3, names: 30 };
const COMPOUND = /[a-z\d][A-Z_]/;

interface Neighbourhood extends Pick<IndexView, "importsOf" | "definitionsOf"> {
  /** The likeliest files so far, each with its likelihood. */
  readonly leads: ReadonlyMap<number, number>;
  readonly candidates: readonly number[];
  readonly past: Past;
}

/** A request describes where a fault shows, and the cause is often in a related file. */
export async function scoreNeighbours(
  context: RankingContext,
  neighbourhood: Neighbourhood,
): Promise<Record<"imported" | "changedWith" | "sameFolder" | "usesLead", Scores>> {
  const { leads, candidates, past, importsOf } = neighbourhood;
  const imported = createScores(context);
  const sameFolder = createScores(context);
  const getPath = (file: number) => context.corpus.files[file]?.path ?? "";
  const located = candidates.map((file) => ({ file, path: getPath(file), folder: getFolder(getPath(file)) }));

  for (const [lead, likelihood] of leads) {
    const targets = new Set(await importsOf?.(getPath(lead)));
    const leadFolder = getFolder(getPath(lead));
    for (const { file, path, folder } of located) {
      if (file === lead) continue;
      if (folder === leadFolder) add(sameFolder, file, likelihood);
      if (targets.has(path) || targets.has(folder)) add(imported, file, likelihood / Math.sqrt(targets.size));
    }
  }
  return {
    imported,
    sameFolder,
    changedWith: scoreSharedCommits(context, leads, past),
    usesLead: scoreUsers(context, neighbourhood),
  };
}

/** Files that have a lead's name, or the names that it defines. That reaches templates and routes, which import nothing. */
function scoreUsers(context: RankingContext, { leads, candidates, definitionsOf }: Neighbourhood): Scores {
  const scores = createScores(context);
  const among = new Set(candidates);
  for (const [lead, likelihood] of [...leads].slice(0, USED.leads)) {
    const path = context.corpus.files[lead]?.path ?? "";
    const defined = (definitionsOf?.(path) ?? [])
      .map(({ name }) => name)
      .filter((name) => COMPOUND.test(name));
    const names = new Set([getPathStem(path).replace(/\..*/, ""), ...defined.slice(0, USED.names)]);
    const shared = findSharedNames(context, names, { isOrigin: (file) => file === lead, among });
    for (const [file, { score }] of shared) add(scores, file, likelihood * score);
  }
  return scores;
}

export function scoreSharedCommits(
  context: RankingContext,
  leads: Neighbourhood["leads"],
  { changed, churn }: Past,
): Scores {
  const scores = createScores(context);
  const countCommits = (file: number) => (churn[file] ?? 0) + DOUBT;
  for (const files of changed.filter(({ length }) => length > 1)) {
    for (const lead of files) {
      const likelihood = leads.get(lead);
      if (likelihood === undefined) continue;
      for (const file of files) {
        if (file === lead) continue;
        add(scores, file, likelihood / Math.sqrt(files.length * countCommits(lead) * countCommits(file)));
      }
    }
  }
  return scores;
}
