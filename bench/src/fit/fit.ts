import { writeFileSync } from "node:fs";
import { WEIGHTS_FILE, type Weights } from "../internals.js";
import { runTasks } from "../run-tasks.js";
import { table } from "../table.js";
import { groupBy, readTasks, type Task } from "../tasks.js";
import type { Samples } from "./sample-task.js";
import { fitWeights } from "./softmax-regression.js";

const FOLDS = 6;

export async function fit(options: {
  clones: string;
  tasks: readonly string[];
  folds?: string;
}): Promise<string> {
  const tasks = readTasks(options.tasks);
  const samples = await runTasks("sample", { tasks, clones: options.clones });
  const weights = fitModels(samples);
  writeFileSync(WEIGHTS_FILE, `${JSON.stringify(weights, null, 2)}\n`);

  if (options.folds) {
    const heldOut = splitIntoFolds(tasks).flatMap((repos) => {
      const others = fitModels(samples.filter(({ task }) => !repos.includes(task.repo)));
      return repos.map((repo) => [repo, others]);
    });
    writeFileSync(options.folds, JSON.stringify(Object.fromEntries(heldOut)));
  }
  return Object.entries(weights)
    .map(([model, own]) => table([[`Signal for ${model}`, "Weight"], ...Object.entries(own)]))
    .join("\n\n");
}

function fitModels(samples: readonly Samples[]): Weights {
  return {
    files: fitWeights(samples.flatMap(({ files }) => files)),
    spans: fitWeights(samples.flatMap(({ spans }) => spans)),
    companions: fitWeights(samples.flatMap(({ companions }) => companions)),
  };
}

/** Groups of repositories with about as many tasks each: the largest repository left joins the smallest group. */
export function splitIntoFolds(tasks: readonly Pick<Task, "repo">[]): string[][] {
  const folds = Array.from({ length: FOLDS }, () => ({ repos: [] as string[], size: 0 }));
  const largestFirst = [...groupBy(tasks, ({ repo }) => repo)].sort(
    ([leftName, left], [rightName, right]) => right.length - left.length || (leftName < rightName ? -1 : 1),
  );
  for (const [repo, own] of largestFirst) {
    const smallest = folds.reduce((least, fold) => (fold.size < least.size ? fold : least));
    smallest.repos.push(repo);
    smallest.size += own.length;
  }
  return folds.map(({ repos }) => repos);
}
