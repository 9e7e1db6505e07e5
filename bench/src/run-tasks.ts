import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Weights } from "./internals.js";
import type { Job, Results } from "./task-worker.js";
import { groupBy, type Task } from "./tasks.js";

/** Does one kind of work at each task's commit, a repository to a thread. Results are in the order of the tasks. */
export async function runTasks<Work extends keyof Results>(
  work: Work,
  {
    tasks,
    clones,
    weightsFor,
  }: { tasks: readonly Task[]; clones: string; weightsFor?(repo: string): Weights | undefined },
): Promise<Results[Work][]> {
  const waiting = [...groupBy(tasks, ({ repo }) => repo)].sort(
    (left, right) => left[1].length - right[1].length,
  );
  const results = new Map<Task, Results[Work]>();

  async function takeJobs(): Promise<void> {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [repo, own] = next;
      const job: Job = { work, clones, repo, tasks: own, weights: weightsFor?.(repo) };
      const [answers] = await once(
        new Worker(new URL("./task-worker.js", import.meta.url), { workerData: job }),
        "message",
      );
      for (const [at, task] of own.entries()) results.set(task, answers[at]);
      process.stderr.write(`${results.size} of ${tasks.length}: ${repo}\n`);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, takeJobs));
  return tasks.flatMap((task) => results.get(task) ?? []);
}
