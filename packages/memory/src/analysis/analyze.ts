import { isGromitError, messageOf, type Warning } from "@gromit/errors";
import type { Outline, Outliner } from "@gromit/outline";
import { createSegmentBuilder } from "@gromit/search";
import { encodeOutline } from "./payload.js";

export interface Job {
  readonly path: string;
  readonly hash: string;
  readonly key: string;
}

/** What threads share: each takes the next job by adding to `cursor`. */
export interface Batch {
  readonly root: string;
  readonly jobs: readonly Job[];
  readonly cursor: Int32Array;
}

export interface Analysed {
  readonly segments: Uint8Array[];
  readonly keys: string[];
  readonly warnings: Warning[];
}

/** Bounds each thread's memory, however large the repository is. */
const MAX_SEGMENT_BYTES = 96 * 1024 * 1024;

/** Outlines and indexes jobs until none is left. One for which `read` gives nothing is passed over. */
export async function analyzeBatch(
  { jobs, cursor }: Batch,
  {
    outliner,
    read,
  }: { outliner: Outliner; read(job: Job): Promise<string | undefined> | string | undefined },
): Promise<Analysed> {
  const result: Analysed = { segments: [], keys: [], warnings: [] };
  let builder: ReturnType<typeof createSegmentBuilder> | undefined;

  async function outlineOf(path: string, text: string): Promise<Outline> {
    try {
      return await outliner.outline(path, text);
    } catch (error) {
      // A system error means a broken installation. Going on would cache an empty outline for every file.
      if (error instanceof Error && "code" in error && !isGromitError(error)) throw error;
      result.warnings.push({
        code: "FILE_MALFORMED",
        message: `${path} has no outline: ${messageOf(error)}`,
        path,
      });
      return { definitions: [], imports: [] };
    }
  }

  const next = () => jobs[Atomics.add(cursor, 0, 1)];
  for (let job = next(); job; job = next()) {
    const text = await read(job);
    if (text === undefined) continue;
    const outline = await outlineOf(job.path, text);
    builder ??= createSegmentBuilder();
    builder.add({
      key: job.key,
      text,
      definitions: outline.definitions,
      payload: encodeOutline(outline),
    });
    result.keys.push(job.key);
    if (builder.bytesUsed < MAX_SEGMENT_BYTES) continue;
    result.segments.push(builder.finish());
    builder = undefined;
  }
  if (builder) result.segments.push(builder.finish());
  return result;
}
