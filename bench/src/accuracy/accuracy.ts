import { readFileSync, writeFileSync } from "node:fs";
import type { Weights } from "../internals.js";
import { runTasks } from "../run-tasks.js";
import { percent, table } from "../table.js";
import { groupBy, readTasks } from "../tasks.js";
import type { Outcome } from "./score-task.js";

export async function measureAccuracy(options: {
  clones: string;
  tasks: readonly string[];
  folds?: string;
  details?: string;
}): Promise<string> {
  // A repository that isn't listed had no part in the shipped weights either.
  const folds: Record<string, Weights> = options.folds ? JSON.parse(readFileSync(options.folds, "utf8")) : {};
  const outcomes = await runTasks("score", {
    tasks: readTasks(options.tasks),
    clones: options.clones,
    weightsFor: (repo) => folds[repo],
  });
  if (options.details)
    writeFileSync(options.details, outcomes.map((each) => `${JSON.stringify(each)}\n`).join(""));
  return summarize(outcomes);
}

function summarize(outcomes: readonly Outcome[]): string {
  const groupIntoSets = (areQueries: boolean) => [
    ...groupBy(
      outcomes.filter(({ task }) => (task.answers !== undefined) === areQueries),
      ({ task }) => task.set,
    ),
  ];
  const requests = groupIntoSets(false).map(([set, own]) => [
    set,
    own.length,
    ...[1, 5, 10].map((most) => percent(own.map((outcome) => hasAllWithin(outcome, most)))),
    percent(own.flatMap(({ lines }) => lines ?? [])),
    Math.round(own.reduce((sum, { tokens }) => sum + tokens, 0) / own.length),
    own.filter(({ isWeak }) => isWeak).length,
  ]);
  const queries = groupIntoSets(true).map(([set, own]) => [
    set,
    `${own.filter(isAnswered).length} of ${own.length}`,
  ]);
  return [
    [["Set", "Tasks", "Acc@1", "Acc@5", "Acc@10", "Lines", "Mean tokens", "Called weak"], ...requests],
    [["Kind of query", "Right"], ...queries],
  ]
    .filter((rows) => rows.length > 1)
    .map(table)
    .join("\n\n");
}

function hasAllWithin({ task, found }: Outcome, most: number): boolean {
  return Object.keys(task.gold).every((path) => found.slice(0, most).includes(path));
}

/** A query with no answer must be called weak, and one with an answer mustn't. */
function isAnswered({ task: { answers = [] }, found: [first = ""], isWeak }: Outcome): boolean {
  return answers.length === 0 ? isWeak : answers.includes(first) && !isWeak;
}
