import { extname } from "node:path/posix";
import { compareText } from "@gromit/text/internal";

export interface Job {
  readonly path: string;
  readonly hash: string;
  readonly key: string;
  readonly size: number;
  /** If not, only its words are indexed. */
  readonly needsOutline: boolean;
}

/** Threads share it: each takes the next job by adding to `cursor`. */
export interface JobQueue {
  readonly jobs: readonly Job[];
  readonly cursor: Int32Array;
}

export const sumSizes = (jobs: readonly Job[]) => jobs.reduce((sum, { size }) => sum + size, 0);

/**
 * Queues of about equal size. Files of one kind stay together, since each thread pays anew for every grammar
 * and every word that it meets. A kind's largest come first, so that no thread is left with one at the end.
 */
export function divideJobs(jobs: readonly Job[], count: number): JobQueue[] {
  const ordered = jobs
    .map((job) => ({ job, kind: extname(job.path) }))
    .sort((left, right) => compareText(left.kind, right.kind) || right.job.size - left.job.size);
  const bytesPerQueue = Math.floor(sumSizes(jobs) / count) + 1;
  const shares = Array.from({ length: count }, (): Job[] => []);
  let bytesBefore = 0;
  for (const { job } of ordered) {
    // A job belongs to the share that its middle falls in.
    shares[Math.floor((bytesBefore + job.size / 2) / bytesPerQueue)]?.push(job);
    bytesBefore += job.size;
  }
  return shares.map((share) => ({ jobs: share, cursor: new Int32Array(new SharedArrayBuffer(4)) }));
}

/** The order in which one thread empties the queues: its own, and then the others. */
export function startAtQueue(queues: readonly JobQueue[], own: number): JobQueue[] {
  return [...queues.slice(own), ...queues.slice(0, own)];
}

export function* takeJobs(queues: readonly JobQueue[]): Generator<Job> {
  for (const { jobs, cursor } of queues) {
    const takeNext = () => jobs[Atomics.add(cursor, 0, 1)];
    for (let job = takeNext(); job; job = takeNext()) yield job;
  }
}

export function countTakenJobs(queues: readonly JobQueue[]): number {
  return queues.reduce((sum, { jobs, cursor }) => sum + Math.min(Atomics.load(cursor, 0), jobs.length), 0);
}
