import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as z from "zod";

const commitSchema = z.string().regex(/^[\da-f]{7,64}$/);

const taskSchema = z.object({
  id: z.string(),
  repo: z.string(),
  commit: commitSchema,
  query: z.string(),
  /** For a change request: the lines that its fix changed, by file. */
  gold: z.record(z.string(), z.array(z.number())).default({}),
  /** The existing test files that its fix edited, and the fix's commit. */
  tests: z.array(z.string()).default([]),
  fix: commitSchema.optional(),
  /** For an everyday query: what kind it is, and the files of which any may come first. */
  kind: z.string().optional(),
  answers: z.array(z.string()).optional(),
});

/** Results are averaged over each `set`. */
export type Task = z.infer<typeof taskSchema> & { readonly set: string };

export function readTasks(files: readonly string[]): Task[] {
  return files.flatMap((file) =>
    readFileSync(file, "utf8")
      .split("\n")
      .filter((line) => line.trim() !== "")
      .map((line) => taskSchema.parse(JSON.parse(line)))
      .map((task) => ({ ...task, set: task.kind ?? basename(file, ".jsonl") })),
  );
}

/** Shorter lines, such as a closing brace, are in any packet by chance. */
const MIN_LINE_LENGTH = 15;

export function scoredLines(lines: readonly string[], gold: readonly number[]): number[] {
  return gold.filter((line) => (lines[line - 1] ?? "").trim().length >= MIN_LINE_LENGTH);
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** The share of the wanted files that are among some others. */
export function measureShareAmong(wanted: readonly string[], given: readonly string[]): number {
  return wanted.filter((path) => given.includes(path)).length / wanted.length;
}
