import { filesAt } from "../match/locate.js";
import { noScores, type Scope, type Scores } from "../rank/scope.js";

/** The files that a trace goes through. In a report, the outermost is the one that its author called. */
export function frameSignals(scope: Scope): Record<"innermostFrame" | "outermostFrame" | "frames", Scores> {
  const { corpus, query, wanted } = scope;
  const [innermostFrame, outermostFrame, frames] = [noScores(scope), noScores(scope), noScores(scope)];
  const steps = query.frames
    .map(({ path }) => filesAt(corpus, path).filter((file) => wanted[file]))
    .filter((files) => files.length > 0);
  for (const file of steps[0] ?? []) innermostFrame[file] = 1;
  for (const file of query.isOutput ? [] : (steps.at(-1) ?? [])) outermostFrame[file] = 1;
  for (const [depth, file] of [...new Set(steps.flat())].entries()) frames[file] = 1 / (1 + depth / 2);
  return { innermostFrame, outermostFrame, frames };
}
