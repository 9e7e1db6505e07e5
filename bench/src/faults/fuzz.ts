import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { TARGETS } from "./fuzz-targets.js";
import type { Trial } from "./world.js";

/** A worker that has finished no input for this long is hanging. */
const PATIENCE_MS = 20_000;

export const fuzz: Trial = async ({ isShort, random, fail }) => {
  const done: string[] = [];
  for (const [target, { runs: most }] of Object.entries(TARGETS)) {
    const job = {
      target,
      seed: Math.floor(random() * 1e9),
      runs: isShort ? most / 50 : most,
      progress: new Int32Array(new SharedArrayBuffer(4)),
    };
    const worker = new Worker(new URL("./fuzz-worker.js", import.meta.url), {
      workerData: job,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    });
    let last = -1;
    const watchdog = setInterval(() => {
      if (job.progress[0] === last) void worker.terminate();
      last = job.progress[0] ?? 0;
    }, PATIENCE_MS);
    worker.on("message", (problem) => fail(`${target}: ${problem}`));
    await once(worker, "exit").catch((error) => fail(`${target} crashed: ${error}`));
    clearInterval(watchdog);
    if (job.progress[0] !== job.runs)
      fail(`${target} never finished input ${job.progress[0]} of seed ${job.seed}`);
    done.push(`${job.runs} of ${target}`);
  }
  return `mutated inputs: ${done.join(", ")}`;
};
