import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { type Outcome, scoreTask } from "./accuracy/score-task.js";
import { createCheckout, inScratchFolder } from "./checkout.js";
import { type Samples, sampleTask } from "./fit/sample-task.js";
import { useWeights, type Weights } from "./internals.js";
import type { Task } from "./tasks.js";

export interface Results {
  readonly score: Outcome;
  readonly sample: Samples;
}

export interface Job {
  readonly work: keyof Results;
  readonly clones: string;
  readonly repo: string;
  readonly tasks: readonly Task[];
  readonly weights?: Weights;
}

const job: Job = workerData;
if (job.weights) useWeights(job.weights);

const results = await inScratchFolder(async (scratch) => {
  const place = { repo: join(scratch, "repo"), home: join(scratch, "home") };
  const checkout = createCheckout(place.repo, job);
  const dated = job.tasks.map((task, at) => ({ task, at, time: checkout.timeOf(task.commit) }));
  const done: Results[keyof Results][] = [];
  // In order of time, few files change from one task to the next.
  for (const { task, at } of dated.sort((left, right) => left.time - right.time)) {
    checkout.switchTo(task.commit);
    done[at] = await (job.work === "score" ? scoreTask : sampleTask)(task, place);
  }
  return done;
});
parentPort?.postMessage(results);
