import { getErrorMessage, isGromitError, type Warning } from "@gromit/errors/internal";
import type { Outline, Outliner } from "@gromit/outline";
import { listRedactedLines } from "@gromit/repo/internal";
import { createSegmentBuilder } from "@gromit/search";
import { type Job, type JobQueue, takeJobs } from "./job-queues.js";
import { encodeOutline } from "./outline-codec.js";

/** What one thread is given. */
export interface Batch {
  readonly queues: readonly JobQueue[];
}

export interface Analysed {
  readonly segments: Uint8Array[];
  readonly keys: string[];
  /** By key. */
  readonly outlines: Map<string, string>;
  readonly warnings: Warning[];
  /** Why each job failed that might succeed another time. No segment holds these. */
  readonly failures: { path: string; cause: string }[];
}

/** Bounds each thread's memory, however large the repository is. */
const MAX_SEGMENT_BYTES = 96 * 1024 * 1024;

const NO_OUTLINE: Outline = { definitions: [], imports: [] };

/** Outlines and indexes jobs until none is left. One for which `read` gives nothing is passed over. */
export async function analyzeBatch(
  { queues }: Batch,
  {
    outliner,
    read,
  }: {
    outliner: Pick<Outliner, "outline">;
    read(job: Job): Promise<string | undefined> | string | undefined;
  },
): Promise<Analysed> {
  const result: Analysed = { segments: [], keys: [], outlines: new Map(), warnings: [], failures: [] };
  let builder: ReturnType<typeof createSegmentBuilder> | undefined;

  async function tryOutline(path: string, text: string): Promise<Outline | undefined> {
    try {
      return await outliner.outline(path, text);
    } catch (error) {
      // The result is kept for as long as the content is, so only the content may decide it.
      if (!isGromitError(error, "FILE_UNREADABLE")) {
        result.failures.push({ path, cause: getErrorMessage(error) });
        return undefined;
      }
      result.warnings.push({
        code: "FILE_MALFORMED",
        message: `${path} has no outline: ${error.message}`,
        path,
      });
      return NO_OUTLINE;
    }
  }

  for (const job of takeJobs(queues)) {
    const text = await read(job);
    if (text === undefined) continue;
    const outline = job.needsOutline ? await tryOutline(job.path, text) : NO_OUTLINE;
    if (!outline) continue;
    builder ??= createSegmentBuilder();
    builder.add({
      key: job.key,
      text,
      definitions: outline.definitions,
    });
    result.outlines.set(job.key, encodeOutline(outline, listRedactedLines(text)));
    result.keys.push(job.key);
    if (builder.bytesUsed < MAX_SEGMENT_BYTES) continue;
    result.segments.push(builder.finish());
    builder = undefined;
  }
  if (builder) result.segments.push(builder.finish());
  return result;
}
