import { getFolder } from "@gromit/text/internal";
import type { IndexView } from "../contract.js";
import type { Past } from "../history/past.js";
import { add, createScores, type RankingContext, type Scores } from "../rank/ranking-context.js";

/** Added to a file's commits, so that one shared commit of one isn't a habit. */
const DOUBT = 3;

interface Neighbourhood extends Pick<IndexView, "importsOf"> {
  /** The likeliest files so far, each with its likelihood. */
  readonly leads: ReadonlyMap<number, number>;
  readonly candidates: readonly number[];
  readonly past: Past;
}

/** A request describes where a fault shows, and the cause is often in a related file. */
export async function scoreNeighbours(
  context: RankingContext,
  { leads, candidates, past, importsOf }: Neighbourhood,
): Promise<Record<"imported" | "changedWith" | "sameFolder", Scores>> {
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
  return { imported, sameFolder, changedWith: scoreSharedCommits(context, leads, past) };
}

function scoreSharedCommits(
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
