import { findFilesByPath } from "../match/locate.js";
import { createScores, type RankingContext, type Scores } from "../rank/ranking-context.js";

/** The files that a trace goes through. In a report, the outermost is the one that its author called. */
export function scoreFrames(
  context: RankingContext,
): Record<"innermostFrame" | "outermostFrame" | "frames", Scores> {
  const { corpus, query, wanted } = context;
  const [innermostFrame, outermostFrame, frames] = [
    createScores(context),
    createScores(context),
    createScores(context),
  ];
  const steps = query.frames
    .map(({ path }) => findFilesByPath(corpus, path).filter((file) => wanted[file]))
    .filter((files) => files.length > 0);
  for (const file of steps[0] ?? []) innermostFrame[file] = 1;
  for (const file of query.isOutput ? [] : (steps.at(-1) ?? [])) outermostFrame[file] = 1;
  for (const [depth, file] of [...new Set(steps.flat())].entries()) frames[file] = 1 / (1 + depth / 2);
  return { innermostFrame, outermostFrame, frames };
}
