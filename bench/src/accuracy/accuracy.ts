import { readFileSync, writeFileSync } from "node:fs";
import type { Weights } from "../internals.js";
import { runTasks } from "../run-tasks.js";
import { percent, table } from "../table.js";
import { groupBy, measureShareAmong, readTasks } from "../tasks.js";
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

type Measure = (outcome: Outcome) => number | boolean | undefined;

/** Each is a mean over the tasks that it applies to, in percent. */
const OF_FILES: Readonly<Record<string, Measure>> = {
  "Acc@1": (outcome) => hasAllWithin(outcome, 1),
  "Acc@5": (outcome) => hasAllWithin(outcome, 5),
  "Acc@10": (outcome) => hasAllWithin(outcome, 10),
  Found: ({ task, found }) => measureShareAmong(Object.keys(task.gold), found),
  Named: ({ named }) => named,
  Ripple: ({ ripple }) => ripple,
  Tests: ({ hasTest }) => hasTest,
};
const OF_CODE: Readonly<Record<string, Measure>> = {
  Lines: ({ lines }) => lines,
  "Lines in 2,000": ({ linesInSmall }) => linesInSmall,
  "On target": ({ onTarget }) => onTarget,
  "No code": ({ hasCode }) => !hasCode,
};

function summarize(outcomes: readonly Outcome[]): string {
  const groupIntoSets = (areQueries: boolean) => [
    ...groupBy(
      outcomes.filter(({ task }) => (task.answers !== undefined) === areQueries),
      ({ task }) => task.set,
    ),
  ];
  const files = groupIntoSets(false).map(([set, own]) => [set, own.length, ...listMeans(own, OF_FILES)]);
  const code = groupIntoSets(false).map(([set, own]) => [
    set,
    ...listMeans(own, OF_CODE),
    Math.round(own.reduce((sum, { codeTokens }) => sum + codeTokens, 0) / own.length),
    Math.round(own.reduce((sum, { tokens }) => sum + tokens, 0) / own.length),
  ]);
  const queries = groupIntoSets(true).map(([set, own]) => [
    set,
    `${own.filter(isAnswered).length} of ${own.length}`,
  ]);
  return [
    [["Set", "Tasks", ...Object.keys(OF_FILES)], ...files],
    [["Set", ...Object.keys(OF_CODE), "Tokens of code", "Tokens in all"], ...code],
    [["Kind of query", "Right"], ...queries],
  ]
    .filter((rows) => rows.length > 1)
    .map(table)
    .join("\n\n");
}

function listMeans(outcomes: readonly Outcome[], measures: Readonly<Record<string, Measure>>): string[] {
  return Object.values(measures).map((measure) => {
    const values = outcomes.flatMap((outcome) => measure(outcome) ?? []);
    return values.length > 0 ? percent(values) : "";
  });
}

function hasAllWithin({ task, found }: Outcome, most: number): boolean {
  return Object.keys(task.gold).every((path) => found.slice(0, most).includes(path));
}

/** A query with no answer must be called weak, and one with an answer mustn't. */
function isAnswered({ task: { answers = [] }, found: [first = ""], isWeak }: Outcome): boolean {
  return answers.length === 0 ? isWeak : answers.includes(first) && !isWeak;
}
